//! All that a shooter knows of the other side's board, and what follows from it for certain.

use crate::sea::{
    Area, Cell, DECKS, Fleet, SHIPS,
    ships::{Placements, Symmetry},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Miss,
    Hit,
    /// Told only when both sides have agreed to announce it.
    Sunk,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Chart {
    pub hits: Area,
    pub misses: Area,
    /// The decks of ships announced as sunk; `None` when nothing is announced.
    pub announced: Option<Area>,
}

/// How many ships of each size, from one deck to four.
pub(in crate::sea) type Counts = [u8; 4];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Deductions {
    /// The decks of ships that are proved sunk.
    pub sunk: Area,
    /// The cells, not yet shot, that may still hold a deck.
    pub possible: Area,
    /// Those of them that continue a ship that has been hit.
    pub open_ends: Area,
    pub(in crate::sea) afloat: Counts,
}

impl Deductions {
    /// Where every level but the recruit confines its next shot.
    pub fn targets(&self) -> Area {
        if self.open_ends.is_empty() { self.possible } else { self.open_ends }
    }
}

impl Chart {
    pub fn new(announces: bool) -> Self {
        Self { announced: announces.then_some(Area::NONE), ..Self::default() }
    }

    pub fn shot(&self) -> Area {
        self.hits | self.misses
    }

    /// What the owner of `fleet` must answer to the next shot.
    pub fn answer(&self, fleet: Fleet, cell: Cell) -> Outcome {
        match fleet.decks().groups().find(|ship| ship.has(cell)) {
            None => Outcome::Miss,
            Some(ship) if self.announced.is_some() && ship - self.hits == cell.into() => Outcome::Sunk,
            Some(_) => Outcome::Hit,
        }
    }

    pub fn record(&mut self, cell: Cell, outcome: Outcome) {
        match outcome {
            Outcome::Miss => self.misses |= cell.into(),
            Outcome::Hit | Outcome::Sunk => self.hits |= cell.into(),
        }
        if outcome == Outcome::Sunk {
            let ship = self.hits.groups().find(|ship| ship.has(cell)).unwrap_or_default();
            self.announced = Some(self.announced.unwrap_or_default() | ship);
        }
    }

    /// Whether a ship that is not known to be sunk could lie on exactly these cells.
    pub(in crate::sea) fn admits(&self, ship: Area) -> bool {
        let unannounced_wreck = self.announced.is_some() && (ship - self.hits).is_empty();
        !unannounced_wreck && !(ship.halo() - ship).meets(self.hits)
    }

    /// Whether the six large ships could lie on these decks, with those of them that are `sunk`.
    pub(in crate::sea) fn admits_packing(&self, packing: Area, sunk: Area) -> bool {
        let large_wrecks = sunk & sunk.sides();
        (large_wrecks - packing).is_empty()
            && (packing - large_wrecks - self.water(sunk)).is_empty()
            && (packing - large_wrecks).groups().all(|ship| self.admits(ship))
    }

    /// Where ships other than the `sunk` ones can lie.
    pub(in crate::sea) fn water(&self, sunk: Area) -> Area {
        Area::ALL - self.misses - sunk.halo() - self.hits.corners()
    }

    /// Every place for a ship of `decks` that is not yet sunk.
    pub(in crate::sea) fn placements(&self, decks: u8, sunk: Area) -> impl Iterator<Item = Area> {
        Placements::new(decks, self.water(sunk)).ships().filter(|&ship| self.admits(ship))
    }

    pub fn deduce(&self) -> Deductions {
        let mut sunk = self.announced.unwrap_or_default();
        loop {
            let afloat = afloat(sunk);
            let sizes = (1..=4).filter(|&decks| afloat[usize::from(decks - 1)] > 0);
            let possible = sizes.flat_map(|decks| self.placements(decks, sunk)).collect::<Area>() - self.hits;
            let wounded = self.hits - sunk;
            // A ship is proved sunk when no ship that is left could continue it.
            let proved: Area = wounded.groups().filter(|ship| !ship.sides().meets(possible)).collect();
            if proved.is_empty() {
                return Deductions { sunk, possible, open_ends: wounded.sides() & possible, afloat };
            }
            sunk |= proved;
        }
    }

    /// Whether the chart looks the same when it is turned or mirrored so.
    pub(in crate::sea) fn is_symmetric(&self, symmetry: Symmetry) -> bool {
        let areas = [self.hits, self.misses, self.announced.unwrap_or_default()];
        areas.into_iter().all(|area| symmetry.of_area(area) == area)
    }

    /// Whether it is plain that no legal fleet gives these answers. Some lies show only against the fleet itself.
    pub(in crate::sea) fn is_impossible(&self) -> bool {
        self.hits.corners().meets(self.hits)
            || self.hits.groups().any(|ship| ship.len() > 4)
            || (self.hits | self.deduce().possible).len() < DECKS
    }

    /// The cells, not yet shot, that cannot hold a deck.
    pub fn ruled_out(&self) -> Area {
        Area::ALL - self.shot() - self.deduce().possible
    }

    /// The cells, not yet shot, that hits alone rule out. It tells nothing of what has sunk unless that was announced.
    pub fn ruled_out_by_hits(&self) -> Area {
        (self.hits.corners() | self.announced.unwrap_or_default().halo()) - self.shot()
    }
}

fn afloat(sunk: Area) -> Counts {
    [1, 2, 3, 4].map(|decks| {
        let all = SHIPS.iter().filter(|&&size| size == decks).count();
        all.saturating_sub(sunk.groups().filter(|ship| ship.len() == u32::from(decks)).count()) as u8
    })
}
