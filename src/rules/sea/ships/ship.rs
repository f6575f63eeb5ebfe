//! One ship, and sets of ships.

use crate::sea::{Area, Cell};

/// A ship somewhere, perhaps partly off the board. `row` and `column` are those of its first deck.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Ship {
    pub decks: u8,
    pub row: i8,
    pub column: i8,
    pub vertical: bool,
}

impl Ship {
    /// The ship's cells, if all are on the board.
    pub fn area(self) -> Option<Area> {
        let row = i32::from(self.row);
        let column = i32::from(self.column);
        let down = i32::from(self.vertical);
        (0..self.decks.into())
            .map(|deck: i32| Cell::at(row + deck * down, column + deck * (1 - down)))
            .collect()
    }

    /// The ship, moved so that deck number `deck`, counted from 0, lies at this row and column.
    pub fn with_deck_at(self, deck: u8, row: i8, column: i8) -> Self {
        let (down, right) = if self.vertical { (deck as i8, 0) } else { (0, deck as i8) };
        Self { row: row - down, column: column - right, ..self }
    }

    /// The ship, turned about its first deck.
    pub fn turned(self) -> Self {
        Self { vertical: !self.vertical, ..self }
    }

    /// Where the ship lies, as one byte: twice the number of its first cell, and one more if it is vertical.
    pub fn place(self) -> u8 {
        (self.row * 10 + self.column) as u8 * 2 + u8::from(self.vertical)
    }

    /// The ship of this size at a [place](Self::place).
    pub fn at(decks: u8, place: u8) -> Self {
        let cell = (place / 2) as i8;
        Self { decks, row: cell / 10, column: cell % 10, vertical: place % 2 == 1 }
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

/// Ships on the board. Unlike their decks alone, the set tells apart two ships that touch.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct ShipSet {
    decks: Area,
    /// The decks whose ships go on to the right, and those whose ships go on downward.
    joints: [Area; 2],
}

impl ShipSet {
    pub fn decks(self) -> Area {
        self.decks
    }

    /// Adds one ship, or several that do not touch each other.
    pub fn with(self, ship: Area) -> Self {
        let [right, down] = self.joints;
        let joints = [right | (ship & ship.back(false)), down | (ship & ship.back(true))];
        Self { decks: self.decks | ship, joints }
    }

    /// The cells of each ship, in the order of their first decks.
    pub fn ships(self) -> impl Iterator<Item = Area> {
        let Self { decks: mut rest, joints: [right, down] } = self;
        std::iter::from_fn(move || {
            let (mut ship, mut deck) = (Area::NONE, Area::from(rest.cells().next()?));
            while !deck.is_empty() {
                ship |= deck;
                deck = ((deck & right).forward(false) | (deck & down).forward(true)) & rest;
            }
            rest = rest - ship;
            Some(ship)
        })
    }
}
