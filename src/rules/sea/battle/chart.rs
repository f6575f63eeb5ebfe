//! All that a shooter knows of the other side's board, and what follows from it for certain.

use crate::sea::{
    Area, Cell, Class, Fleet, Ruleset, ShipSet,
    ruleset::ShipCounts,
    ships::{Placements, Symmetry},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Miss,
    Hit,
    /// A sinking is told only where sinkings are announced.
    Sunk(Wreck),
}

impl Outcome {
    pub fn wreck(self) -> Option<Wreck> {
        if let Self::Sunk(wreck) = self { Some(wreck) } else { None }
    }
}

/// What an announcement tells of a ship that has sunk.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Wreck {
    pub decks: Area,
    pub class: Option<Class>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Chart {
    pub ruleset: Ruleset,
    pub hits: Area,
    pub misses: Area,
    /// The ships that have been announced as sunk, if sinkings are announced.
    pub announced: Option<ShipSet>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Deductions {
    /// The ships that are proved sunk.
    pub sunk: ShipSet,
    /// The cells, not yet shot, that may still hold a deck.
    pub possible: Area,
    /// The possible cells that continue a ship that has been hit.
    pub open_ends: Area,
    pub(in crate::sea) afloat: ShipCounts,
}

impl Chart {
    pub fn new(ruleset: Ruleset, announces: bool) -> Self {
        let announced = (announces || ruleset.always_announces()).then(ShipSet::default);
        Self { ruleset, hits: Area::NONE, misses: Area::NONE, announced }
    }

    pub(in crate::sea) fn announced_decks(&self) -> Area {
        self.announced.unwrap_or_default().decks()
    }

    pub fn shot(&self) -> Area {
        self.hits | self.misses
    }

    /// What the owner of `fleet` must answer to the next shot.
    pub fn answer(&self, fleet: Fleet, cell: Cell) -> Outcome {
        match fleet.ship_at(cell) {
            None => Outcome::Miss,
            Some((index, decks)) if self.announced.is_some() && decks - self.hits == cell.into() => {
                Outcome::Sunk(Wreck { decks, class: self.ruleset.class(index) })
            }
            Some(_) => Outcome::Hit,
        }
    }

    /// What the owner of `fleet` must answer to each shot of the next volley.
    pub fn answers(mut self, fleet: Fleet, volley: &[Cell]) -> Vec<Outcome> {
        let answer = |&cell: &Cell| {
            let outcome = self.answer(fleet, cell);
            self.record(cell, outcome);
            outcome
        };
        volley.iter().map(answer).collect()
    }

    pub fn record(&mut self, cell: Cell, outcome: Outcome) {
        match outcome {
            Outcome::Miss => self.misses |= cell.into(),
            Outcome::Hit | Outcome::Sunk(_) => self.hits |= cell.into(),
        }
        if let Outcome::Sunk(wreck) = outcome {
            self.announced = Some(self.announced.unwrap_or_default().with(wreck.decks));
        }
    }

    /// Whether a ship that is not known to be sunk could lie on exactly these cells.
    pub(in crate::sea) fn admits(&self, ship: Area) -> bool {
        let unannounced_wreck = self.announced.is_some() && (ship - self.hits).is_empty();
        !unannounced_wreck && !(self.ruleset.clearance(ship) - ship).meets(self.hits)
    }

    /// Whether the large ships could lie on the decks of `packing`, given the decks that are `sunk`.
    pub(in crate::sea) fn admits_packing(&self, packing: Area, sunk: Area) -> bool {
        let large_wrecks = sunk & sunk.sides();
        (large_wrecks - packing).is_empty()
            && (packing - large_wrecks - self.water(sunk)).is_empty()
            && (packing - large_wrecks).groups().all(|ship| self.admits(ship))
    }

    /// Where ships other than the `sunk` ones can lie.
    pub(in crate::sea) fn water(&self, sunk: Area) -> Area {
        Area::ALL - self.misses - self.ruleset.clearance(sunk) - self.corners_of_hits()
    }

    /// A ship at a hit's corner would touch the ship that was hit, so these cells are empty unless ships may touch.
    fn corners_of_hits(&self) -> Area {
        if self.ruleset.may_touch() { Area::NONE } else { self.hits.corners() }
    }

    /// Every place for a ship of `decks` that is not yet sunk.
    pub(in crate::sea) fn placements(&self, decks: u8, sunk: Area) -> impl Iterator<Item = Area> {
        Placements::new(decks, self.water(sunk)).ships().filter(|&ship| self.admits(ship))
    }

    pub fn deduce(&self) -> Deductions {
        let mut sunk = self.announced.unwrap_or_default();
        loop {
            let afloat = sunk.ships().fold(self.ruleset.counts(), ShipCounts::without);
            let possible =
                afloat.sizes().flat_map(|size| self.placements(size, sunk.decks())).collect::<Area>()
                    - self.hits;
            let wounded = self.hits - sunk.decks();
            // A ship is proved sunk when no ship that is left could continue it. Where ships may touch, a group of
            // hits may be several ships, and proves nothing.
            let proved: Area = wounded.groups().filter(|ship| !ship.sides().meets(possible)).collect();
            if proved.is_empty() || self.ruleset.may_touch() {
                return Deductions { sunk, possible, open_ends: wounded.sides() & possible, afloat };
            }
            sunk = sunk.with(proved);
        }
    }

    /// Whether the chart looks the same when it is turned or mirrored so.
    pub(in crate::sea) fn is_symmetric(&self, symmetry: Symmetry) -> bool {
        let areas = [self.hits, self.misses, self.announced_decks()];
        areas.into_iter().all(|area| symmetry.of_area(area) == area)
    }

    /// Whether it is plain that no legal fleet gives these answers. Some lies show only against the fleet itself.
    pub fn is_impossible(&self) -> bool {
        let is_too_long =
            |group: Area| !self.ruleset.may_touch() && group.len() > u32::from(self.ruleset.ships()[0]);
        let Deductions { sunk, possible, afloat, .. } = self.deduce();
        let within_reach: Area =
            afloat.sizes().flat_map(|size| self.placements(size, sunk.decks())).collect();
        self.corners_of_hits().meets(self.hits)
            || self.hits.groups().any(is_too_long)
            || !(self.hits - sunk.decks() - within_reach).is_empty()
            || self.hits.len() > self.ruleset.decks()
            || (self.hits | possible).len() < self.ruleset.decks()
    }

    /// The cells, not yet shot, that cannot hold a deck.
    pub fn ruled_out(&self) -> Area {
        Area::ALL - self.shot() - self.deduce().possible
    }

    /// The cells, not yet shot, that hits alone rule out. It tells nothing of what has sunk unless that was announced.
    pub fn ruled_out_by_hits(&self) -> Area {
        (self.corners_of_hits() | self.ruleset.clearance(self.announced_decks())) - self.shot()
    }
}
