//! Whole legal fleets, and how they are written down.

use std::{cmp::Reverse, fmt};

use super::{Ship, ShipSet};
use crate::sea::{Area, Cell, Ruleset, ruleset::MOST_SHIPS};

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum FleetError {
    #[error("a fleet is 100 characters, and this has {0}")]
    Length(usize),
    #[error("{0:?} is neither water (.) nor a deck (# under School rules, a to e under the others)")]
    Character(char),
    #[error("a ship is bent or broken, or lies too near another")]
    Misplaced,
    #[error("the ships must have these numbers of decks: {0:?}")]
    WrongShips(&'static [u8]),
}

/// The ships that a ruleset asks for, placed as it allows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fleet {
    ruleset: Ruleset,
    /// The ships in the ruleset's order. Equal ships without names are in the order of their first decks.
    ships: [Ship; MOST_SHIPS],
    decks: Area,
}

impl Fleet {
    /// Ships that have names must come in the ruleset's order.
    pub fn new(ruleset: Ruleset, ships: impl IntoIterator<Item = Area>) -> Result<Self, FleetError> {
        let (mut laid, mut decks) = (Vec::new(), Area::NONE);
        for area in ships {
            let ship = Ship::covering(area).filter(|_| !area.meets(ruleset.clearance(decks)));
            laid.push(ship.ok_or(FleetError::Misplaced)?);
            decks |= area;
        }
        if !ruleset.names_ships() {
            laid.sort_by_key(|ship| (Reverse(ship.decks), ship.row, ship.column));
        }
        if !laid.iter().map(|ship| &ship.decks).eq(ruleset.ships()) {
            return Err(FleetError::WrongShips(ruleset.ships()));
        }
        let ships = std::array::from_fn(|index| laid.get(index).copied().unwrap_or_default());
        Ok(Self { ruleset, ships, decks })
    }

    /// Reads 100 characters, row by row. Water is `.`, and a deck is `#`, or its ship's letter where ships have names.
    pub fn parse(ruleset: Ruleset, text: &str) -> Result<Self, FleetError> {
        let text = text.to_ascii_lowercase();
        let mut symbols: Vec<char> = (0..ruleset.ships().len()).map(|index| symbol(ruleset, index)).collect();
        symbols.dedup();
        if let Some(stray) = text.chars().find(|found| *found != '.' && !symbols.contains(found)) {
            return Err(FleetError::Character(stray));
        }
        if text.len() != 100 {
            return Err(FleetError::Length(text.len()));
        }
        let cells_with = |symbol: char| -> Area {
            Area::ALL.cells().filter(|cell| char::from(text.as_bytes()[cell.index()]) == symbol).collect()
        };
        Self::new(ruleset, symbols.into_iter().map(cells_with).flat_map(Area::groups))
    }

    /// The fleet as links and the online protocol hold it: a bit for each cell, the first lowest. Where ships have names
    /// it is instead a byte for the [place](Ship::place) of each, the largest ship lowest.
    pub fn code(self) -> u128 {
        if !self.ruleset.names_ships() {
            return self.decks.bits();
        }
        self.ships().iter().rev().fold(0, |code, ship| code << 8 | u128::from(ship.place()))
    }

    pub fn from_code(ruleset: Ruleset, code: u128) -> Result<Self, FleetError> {
        if !ruleset.names_ships() {
            return Self::new(ruleset, Area::from_bits(code).groups());
        }
        let ships = ruleset.ships().iter().zip(code.to_le_bytes());
        Self::new(ruleset, ships.map(|(&decks, place)| Ship::at(decks, place).area().unwrap_or_default()))
    }

    pub fn ruleset(self) -> Ruleset {
        self.ruleset
    }

    pub fn decks(self) -> Area {
        self.decks
    }

    /// The ships, in the ruleset's order.
    pub fn ships(&self) -> &[Ship] {
        &self.ships[..self.ruleset.ships().len()]
    }

    fn areas(&self) -> impl Iterator<Item = Area> {
        self.ships().iter().filter_map(|ship| ship.area())
    }

    pub fn ship_set(self) -> ShipSet {
        self.areas().fold(ShipSet::default(), ShipSet::with)
    }

    /// The number and the decks of the ship that lies on a cell.
    pub(in crate::sea) fn ship_at(self, cell: Cell) -> Option<(usize, Area)> {
        self.decks.has(cell).then(|| self.areas().enumerate().find(|(_, ship)| ship.has(cell)))?
    }
}

fn symbol(ruleset: Ruleset, ship: usize) -> char {
    if ruleset.names_ships() { char::from(b'a' + ship as u8) } else { '#' }
}

impl fmt::Display for Fleet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol_at = |cell| self.ship_at(cell).map_or('.', |(index, _)| symbol(self.ruleset, index));
        f.write_str(&Area::ALL.cells().map(symbol_at).collect::<String>())
    }
}
