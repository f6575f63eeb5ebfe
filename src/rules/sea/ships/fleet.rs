//! Whole legal fleets.

use std::{cmp::Reverse, fmt};

use super::{Placements, Ship, ShipSet, frequency, packings};
use crate::{
    rng::Rng,
    sea::{Area, Cell, Ruleset},
};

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

/// The ships that a ruleset asks for, placed as it allows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fleet {
    ruleset: Ruleset,
    ships: ShipSet,
}

impl Fleet {
    pub fn new(ruleset: Ruleset, ships: ShipSet) -> Result<Self, FleetError> {
        let is_legal = |ship: Area| {
            Ship::covering(ship).is_some() && !ruleset.clearance(ship).meets(ships.decks() - ship)
        };
        if !ships.ships().all(is_legal) {
            return Err(FleetError::Touching);
        }
        let fleet = Self { ruleset, ships };
        let sizes: Vec<u8> = fleet.ships().iter().map(|ship| ship.decks).collect();
        if sizes == ruleset.ships() { Ok(fleet) } else { Err(FleetError::WrongShips) }
    }

    /// Where ships may touch, several fleets can have the same decks, and this is one of them.
    pub fn from_decks(ruleset: Ruleset, decks: Area) -> Result<Self, FleetError> {
        let needs_dividing = ruleset.may_touch && decks.len() == ruleset.decks();
        let divided = if needs_dividing { divide(decks, ruleset.ships()) } else { None };
        Self::new(ruleset, divided.unwrap_or(ShipSet::default().with(decks)))
    }

    /// Reads 100 characters, row by row: `#` for a deck and `.` for water.
    pub fn parse(ruleset: Ruleset, text: &str) -> Result<Self, FleetError> {
        if let Some(stray) = text.chars().find(|symbol| !matches!(symbol, '#' | '.')) {
            return Err(FleetError::Character(stray));
        }
        if text.len() != 100 {
            return Err(FleetError::Length(text.len()));
        }
        Self::from_decks(
            ruleset,
            Area::ALL.cells().filter(|cell| text.as_bytes()[cell.index()] == b'#').collect(),
        )
    }

    pub fn ruleset(self) -> Ruleset {
        self.ruleset
    }

    pub fn decks(self) -> Area {
        self.ships.decks()
    }

    /// The ships, largest first.
    pub fn ships(self) -> Vec<Ship> {
        let mut ships: Vec<Ship> = self.ships.ships().filter_map(Ship::covering).collect();
        ships.sort_by_key(|ship| Reverse(ship.decks));
        ships
    }

    pub(in crate::sea) fn ship_at(self, cell: Cell) -> Option<Area> {
        self.ships.ships().find(|ship| ship.has(cell))
    }

    /// Lays each ship in turn, largest first, at a random free place.
    pub fn random(ruleset: Ruleset, rng: &mut Rng) -> Self {
        Self::random_within(ruleset, |_| Area::ALL, rng)
    }

    /// `allowed` gives the cells where a ship of each size may lie.
    pub(in crate::sea) fn random_within(
        ruleset: Ruleset,
        allowed: impl Fn(u8) -> Area,
        rng: &mut Rng,
    ) -> Self {
        loop {
            if let Some(fleet) = Self::complete(ruleset, ShipSet::default(), &allowed, rng) {
                return fleet;
            }
        }
    }

    /// Packs the large ships of the School fleet tight, which leaves the most water for the one-deckers to hide in.
    pub(in crate::sea) fn packed(ruleset: Ruleset, rng: &mut Rng) -> Self {
        let tickets: Vec<Area> =
            packings().flat_map(|packing| (0..frequency(packing)).map(move |_| packing)).collect();
        loop {
            let large = ShipSet::default().with(rng.pick(&tickets).unwrap_or_default());
            if let Some(fleet) = Self::complete(ruleset, large, |_| Area::ALL, rng) {
                return fleet;
            }
        }
    }

    /// Adds the remaining ships at random to the largest `ships`, unless one finds no room.
    fn complete(
        ruleset: Ruleset,
        mut ships: ShipSet,
        allowed: impl Fn(u8) -> Area,
        rng: &mut Rng,
    ) -> Option<Self> {
        for &size in &ruleset.ships()[ships.ships().count()..] {
            let water = allowed(size) - ruleset.clearance(ships.decks());
            ships = ships.with(Placements::new(size, water).pick(rng)?);
        }
        Some(Self { ruleset, ships })
    }
}

/// Finds a way to lay ships of these sizes on `decks`.
fn divide(decks: Area, sizes: &[u8]) -> Option<ShipSet> {
    let Some((&size, rest)) = sizes.split_first() else { return Some(ShipSet::default()) };
    Placements::new(size, decks).ships().find_map(|ship| Some(divide(decks - ship, rest)?.with(ship)))
}

impl fmt::Display for Fleet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Area::ALL.cells().try_for_each(|cell| f.write_str(if self.decks().has(cell) { "#" } else { "." }))
    }
}
