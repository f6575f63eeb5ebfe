//! A fleet that is still being placed: each ship is on the board or in the dock.

use crate::sea::{Area, Cell, Fleet, Refusal, SHIPS, Ship};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Layout {
    /// In the order of [`SHIPS`]. Of a ship in the dock only the direction matters.
    ships: [Ship; 10],
    placed: [bool; 10],
}

impl Default for Layout {
    fn default() -> Self {
        Self {
            ships: SHIPS.map(|decks| Ship { decks, row: 0, column: 0, vertical: false }),
            placed: [false; 10],
        }
    }
}

impl From<Fleet> for Layout {
    fn from(fleet: Fleet) -> Self {
        let ships = fleet.ships();
        Self { ships: std::array::from_fn(|index| ships[index]), placed: [true; 10] }
    }
}

impl Layout {
    /// Fails unless the ships are a fleet's, and those that are placed fit.
    pub(crate) fn new(ships: [Ship; 10], placed: [bool; 10]) -> Option<Self> {
        let layout = Self { ships, placed };
        let is_sound = |index: usize| {
            ships[index].decks == SHIPS[index] && (!placed[index] || layout.fits(index, ships[index]))
        };
        (0..SHIPS.len()).all(is_sound).then_some(layout)
    }

    pub fn ship(&self, index: usize) -> Ship {
        self.ships[index]
    }

    pub fn is_placed(&self, index: usize) -> bool {
        self.placed[index]
    }

    /// The ships that are still in the dock.
    pub fn docked(self) -> impl Iterator<Item = usize> {
        (0..SHIPS.len()).filter(move |&index| !self.placed[index])
    }

    fn area(&self, index: usize) -> Area {
        self.ships[index].area().filter(|_| self.placed[index]).unwrap_or_default()
    }

    pub fn decks(&self) -> Area {
        (0..SHIPS.len()).map(|index| self.area(index)).collect()
    }

    /// Which placed ship covers `cell`, and with which deck.
    pub fn find(&self, cell: Cell) -> Option<(usize, u8)> {
        (0..SHIPS.len())
            .find_map(|index| Some((index, self.area(index).cells().position(|deck| deck == cell)? as u8)))
    }

    /// Whether ship `index` may lie as `ship` does: the colour of its frame.
    pub fn fits(&self, index: usize, ship: Ship) -> bool {
        let others: Area =
            (0..SHIPS.len()).filter(|&other| other != index).map(|other| self.area(other)).collect();
        SHIPS.get(index) == Some(&ship.decks) && ship.area().is_some_and(|area| !area.meets(others.halo()))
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
        Fleet::new(self.decks()).ok()
    }
}
