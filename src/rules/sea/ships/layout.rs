//! A fleet that is still being placed: each ship is on the board or in the dock.

use std::ops::Range;

use crate::sea::{Area, Cell, Fleet, Refusal, Ruleset, Ship, ruleset::MOST_SHIPS};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Layout {
    ruleset: Ruleset,
    /// The ships in the ruleset's order. Of a ship in the dock only the direction matters.
    ships: [Ship; MOST_SHIPS],
    placed: [bool; MOST_SHIPS],
}

impl From<Fleet> for Layout {
    fn from(fleet: Fleet) -> Self {
        let mut layout = Self::new(fleet.ruleset());
        for (index, ship) in fleet.ships().iter().copied().enumerate() {
            (layout.ships[index], layout.placed[index]) = (ship, true);
        }
        layout
    }
}

impl Layout {
    /// Every ship begins in the dock.
    pub fn new(ruleset: Ruleset) -> Self {
        let ship = |index: usize| Ship {
            decks: ruleset.ships().get(index).copied().unwrap_or(0),
            ..Ship::default()
        };
        Self { ruleset, ships: std::array::from_fn(ship), placed: [false; MOST_SHIPS] }
    }

    /// Fails unless the ships are the ruleset's, and those that are placed fit.
    pub(crate) fn from_parts(
        ruleset: Ruleset,
        ships: [Ship; MOST_SHIPS],
        placed: [bool; MOST_SHIPS],
    ) -> Option<Self> {
        let layout = Self { ruleset, ships, placed };
        let is_sound = |index: usize| {
            ships[index].decks == ruleset.ships()[index]
                && (!placed[index] || layout.fits(index, ships[index]))
        };
        layout.indices().all(is_sound).then_some(layout)
    }

    pub fn ruleset(&self) -> Ruleset {
        self.ruleset
    }

    /// The same layout under other rules, if those have the same ships and allow it.
    pub(in crate::sea) fn under(self, ruleset: Ruleset) -> Option<Self> {
        Self::from_parts(ruleset, self.ships, self.placed)
    }

    pub fn indices(&self) -> Range<usize> {
        0..self.ruleset.ships().len()
    }

    pub fn ship(&self, index: usize) -> Ship {
        self.ships[index]
    }

    pub fn is_placed(&self, index: usize) -> bool {
        self.placed[index]
    }

    pub fn placed(self) -> impl Iterator<Item = usize> {
        self.indices().filter(move |&index| self.placed[index])
    }

    pub fn docked(self) -> impl Iterator<Item = usize> {
        self.indices().filter(move |&index| !self.placed[index])
    }

    fn area(&self, index: usize) -> Area {
        self.ships[index].area().filter(|_| self.placed[index]).unwrap_or_default()
    }

    pub fn decks(&self) -> Area {
        self.indices().map(|index| self.area(index)).collect()
    }

    /// Which placed ship covers `cell`, and with which deck.
    pub fn find(&self, cell: Cell) -> Option<(usize, u8)> {
        self.indices()
            .find_map(|index| Some((index, self.area(index).cells().position(|deck| deck == cell)? as u8)))
    }

    /// Whether ship `index` may lie as `ship` does: the colour of its frame.
    pub fn fits(&self, index: usize, ship: Ship) -> bool {
        let others: Area =
            self.indices().filter(|&other| other != index).map(|other| self.area(other)).collect();
        self.ruleset.ships().get(index) == Some(&ship.decks)
            && ship.area().is_some_and(|area| !area.meets(self.ruleset.clearance(others)))
    }

    pub fn put(&mut self, index: usize, ship: Ship) -> Result<(), Refusal> {
        if !self.fits(index, ship) {
            return Err(Refusal::DoesNotFit);
        }
        self.ships[index] = ship;
        self.placed[index] = true;
        Ok(())
    }

    pub fn turn(&mut self, index: usize) -> Result<(), Refusal> {
        let turned = self.ships[index].turned();
        if self.placed[index] {
            return self.put(index, turned);
        }
        self.ships[index] = turned;
        Ok(())
    }

    pub fn send_to_dock(&mut self, index: usize) {
        self.placed[index] = false;
    }

    pub fn fleet(&self) -> Option<Fleet> {
        Fleet::new(self.ruleset, self.indices().map(|index| self.area(index))).ok()
    }
}
