//! What has been written into a puzzle's cells, by the player or by the solver.

use std::ops::{BitOr, Sub};

use crate::sea::{Area, Cell};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Blank,
    Water,
    Deck,
}

impl Mark {
    pub fn next(self) -> Self {
        match self {
            Self::Blank => Self::Water,
            Self::Water => Self::Deck,
            Self::Deck => Self::Blank,
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Marks {
    pub decks: Area,
    pub water: Area,
}

impl Marks {
    pub fn of(mark: Mark, cells: Area) -> Self {
        let cells_if = |wanted| if mark == wanted { cells } else { Area::NONE };
        Self { decks: cells_if(Mark::Deck), water: cells_if(Mark::Water) }
    }

    pub fn at(self, cell: Cell) -> Mark {
        match (self.decks.has(cell), self.water.has(cell)) {
            (true, _) => Mark::Deck,
            (_, true) => Mark::Water,
            _ => Mark::Blank,
        }
    }

    pub fn filled(self) -> Area {
        self.decks | self.water
    }

    pub fn blank(self) -> Area {
        Area::ALL - self.filled()
    }

    /// The groups of decks that have water or the edge wherever they could go on.
    pub fn closed_ships(self) -> impl Iterator<Item = Area> {
        self.decks.groups().filter(move |&ship| (ends_of(ship) - self.water).is_empty())
    }
}

/// The cells on which a group of decks could go on.
pub(super) fn ends_of(ship: Area) -> Area {
    if ship.len() == 1 { ship.sides() } else { ship.line_ends() }
}

impl BitOr for Marks {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { decks: self.decks | other.decks, water: self.water | other.water }
    }
}

/// The marks without those in some cells.
impl Sub<Area> for Marks {
    type Output = Self;

    fn sub(self, cells: Area) -> Self {
        Self { decks: self.decks - cells, water: self.water - cells }
    }
}
