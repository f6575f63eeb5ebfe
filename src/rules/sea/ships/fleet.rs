//! Ships, and whole legal fleets.

use std::{fmt, str::FromStr};

use super::{Area, Cell, frequency, packings, scatter};
use crate::rng::Rng;

/// The decks of each ship in a fleet.
pub const SHIPS: [u8; 10] = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1];
pub const DECKS: u32 = 20;
pub(in crate::sea) const LARGE_SHIPS: &[u8] = SHIPS.split_at(6).0;
pub(in crate::sea) const SMALL_SHIPS: &[u8] = SHIPS.split_at(6).1;

/// A ship somewhere, perhaps partly off the board. `row` and `column` are those of its first deck.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ship {
    pub decks: u8,
    pub row: i8,
    pub column: i8,
    pub vertical: bool,
}

impl Ship {
    /// Its cells, if all are on the board.
    pub fn area(self) -> Option<Area> {
        let row = i32::from(self.row);
        let column = i32::from(self.column);
        let down = i32::from(self.vertical);
        (0..self.decks.into())
            .map(|deck: i32| Cell::at(row + deck * down, column + deck * (1 - down)))
            .collect()
    }

    /// Moved so that deck number `deck`, counted from 0, lies at this row and column.
    pub fn with_deck_at(self, deck: u8, row: i8, column: i8) -> Self {
        let (down, right) = if self.vertical { (deck as i8, 0) } else { (0, deck as i8) };
        Self { row: row - down, column: column - right, ..self }
    }

    /// Turned about its first deck.
    pub fn turned(self) -> Self {
        Self { vertical: !self.vertical, ..self }
    }

    /// The ship that lies on these cells, if they form a line.
    pub fn covering(area: Area) -> Option<Self> {
        let first = area.cells().next()?;
        let vertical = area.meets(Area::from(first).forward(true));
        let ship =
            Self { decks: area.len() as u8, row: first.row() as i8, column: first.column() as i8, vertical };
        (ship.area() == Some(area)).then_some(ship)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum FleetError {
    #[error("a fleet is 100 characters, and this has {0}")]
    Length(usize),
    #[error("{0:?} is neither a deck (#) nor water (.)")]
    Character(char),
    #[error("a ship is bent, or two ships touch")]
    Touching,
    #[error("a fleet is one ship of four decks, two of three, three of two and four of one")]
    WrongShips,
}

/// Ten straight ships of the right sizes, none touching another. As text it is 100 characters, row by
/// row: `#` for a deck and `.` for water.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fleet(Area);

impl Fleet {
    pub fn new(decks: Area) -> Result<Self, FleetError> {
        // Any bend, and any touch, puts two decks corner to corner or makes one ship of two.
        if decks.corners().meets(decks) {
            return Err(FleetError::Touching);
        }
        let count = |size: u8| decks.groups().filter(|ship| ship.len() == u32::from(size)).count();
        let right = decks.len() == DECKS && (1..=4).all(|size| count(size) == 5 - usize::from(size));
        if right { Ok(Self(decks)) } else { Err(FleetError::WrongShips) }
    }

    pub fn decks(self) -> Area {
        self.0
    }

    /// Largest first, as in [`SHIPS`].
    pub fn ships(self) -> Vec<Ship> {
        let sized =
            |decks| self.0.groups().filter_map(Ship::covering).filter(move |ship| ship.decks == decks);
        (1..=4).rev().flat_map(sized).collect()
    }

    /// Each ship in turn, largest first, at a random free place.
    pub fn random(rng: &mut Rng) -> Self {
        loop {
            if let Some(decks) = scatter(Area::NONE, &SHIPS, Area::ALL, rng) {
                return Self(decks);
            }
        }
    }

    /// The large ships packed tight, which leaves the most water for the one-deckers to hide in.
    pub fn packed(rng: &mut Rng) -> Self {
        let mut tickets = Vec::new();
        for packing in packings() {
            tickets.extend((0..frequency(packing)).map(|_| packing));
        }
        loop {
            if let Some(decks) =
                rng.pick(&tickets).and_then(|large| scatter(large, SMALL_SHIPS, Area::ALL, rng))
            {
                return Self(decks);
            }
        }
    }
}

impl FromStr for Fleet {
    type Err = FleetError;

    fn from_str(text: &str) -> Result<Self, FleetError> {
        if let Some(stray) = text.chars().find(|symbol| !matches!(symbol, '#' | '.')) {
            return Err(FleetError::Character(stray));
        }
        if text.len() != 100 {
            return Err(FleetError::Length(text.len()));
        }
        Self::new(Area::ALL.cells().filter(|cell| text.as_bytes()[cell.index()] == b'#').collect())
    }
}

impl fmt::Display for Fleet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Area::ALL.cells().try_for_each(|cell| f.write_str(if self.0.has(cell) { "#" } else { "." }))
    }
}
