//! The medium steps, which follow from where the ships that are left can lie.

use super::{Fault, Reason, Step};
use crate::sea::{
    Area,
    puzzle::{Clues, Line, Mark, Marks, Piece, RULESET, marks::ends_of},
    ruleset::ShipCounts,
    ships::Placements,
};

/// The ships that have not been closed off yet.
struct ShipsLeft<'a> {
    clues: &'a Clues,
    known: Marks,
    counts: ShipCounts,
    /// The decks of the other ships.
    closed: Area,
}

impl<'a> ShipsLeft<'a> {
    fn new(clues: &'a Clues, known: Marks) -> Result<Self, Fault> {
        let mut left = Self { clues, known, counts: RULESET.counts(), closed: Area::NONE };
        for ship in known.closed_ships() {
            let size = ship.len() as u8;
            if !left.counts.sizes().any(|left| left == size) {
                return Err(Fault::SurplusShip(size));
            }
            left.counts = left.counts.without(ship);
            left.closed |= ship;
        }
        Ok(left)
    }

    /// The places where a ship of this size would touch no other deck, and its line has room for it.
    fn places(&self, size: u8) -> impl Iterator<Item = Area> {
        let Self { clues, known, closed, .. } = *self;
        let middles = clues.cells_with(|piece| piece == Piece::Middle);
        Placements::new(size, Area::ALL - known.water - closed).ships().filter(move |&ship| {
            let is_vertical = ship.meets(ship.forward(true));
            let line = Line::through(ship.cells().next().unwrap_or_default(), is_vertical);
            let inner_decks = ship.forward(is_vertical) & ship.back(is_vertical);
            !(ship.halo() - ship).meets(known.decks)
                && !(ship - inner_decks).meets(middles)
                && (ship - known.decks).len() as i32 <= clues.lacking(line, known)
        })
    }

    fn complete_ship(&self, decks: Area) -> Option<Step> {
        let longest = self.counts.sizes().next_back().filter(|&size| u32::from(size) == decks.len())?;
        Step::new(Reason::NoLongerShip(longest), Mark::Water, ends_of(decks), decks).beyond(self.known)
    }

    fn cells_that_a_size_needs(&self, size: u8, places: &[Area]) -> Option<Step> {
        let places: Vec<Area> = places.iter().copied().filter(|ship| ship.len() == u32::from(size)).collect();
        let reach: Area = places.iter().copied().collect();
        let places_without = |cell| places.iter().filter(|ship| !ship.has(cell)).count();
        let needed =
            reach.cells().filter(|&cell| places_without(cell) < self.counts.of(size).into()).collect();
        Step::new(Reason::FewPlaces(size), Mark::Deck, needed, reach).beyond(self.known)
    }

    fn cells_shared_by_every_ship_over(&self, decks: Area, places: &[Area]) -> Option<Step> {
        let ships = places.iter().filter(|ship| ship.meets(decks));
        let marks = ships
            .map(|&ship| Marks { decks: ship, water: ship.halo() - ship })
            .reduce(|one, other| Marks { decks: one.decks & other.decks, water: one.water & other.water })?;
        let step = |mark, cells| Step::new(Reason::EveryShipOverADeck, mark, cells, decks).beyond(self.known);
        step(Mark::Deck, marks.decks).or_else(|| step(Mark::Water, marks.water))
    }
}

pub(super) fn next_step(clues: &Clues, known: Marks) -> Option<Step> {
    let left = ShipsLeft::new(clues, known).ok()?;
    let begun = || (known.decks - left.closed).groups();
    let places: Vec<Area> = left.counts.sizes().flat_map(|size| left.places(size)).collect();
    let out_of_reach = Area::ALL - places.iter().copied().collect();
    begun()
        .find_map(|decks| left.complete_ship(decks))
        .or_else(|| left.counts.sizes().rev().find_map(|size| left.cells_that_a_size_needs(size, &places)))
        .or_else(|| begun().find_map(|decks| left.cells_shared_by_every_ship_over(decks, &places)))
        .or_else(|| Step::new(Reason::NoShipFits, Mark::Water, out_of_reach, Area::NONE).beyond(known))
}

/// What keeps the whole fleet from fitting the marks, if that is plain to see.
pub(super) fn fault(clues: &Clues, known: Marks) -> Option<Fault> {
    let left = match ShipsLeft::new(clues, known) {
        Ok(left) => left,
        Err(fault) => return Some(fault),
    };
    let lacks_room = |&size: &u8| left.places(size).nth(usize::from(left.counts.of(size)) - 1).is_none();
    left.counts.sizes().rev().find(lacks_room).map(Fault::NoRoomForShips)
}
