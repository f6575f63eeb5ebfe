//! The places where a ship can lie.

use crate::{
    rng::Rng,
    sea::{Area, Cell},
};

/// Every place for a ship of one size within some open water.
#[derive(Clone, Copy)]
pub(in crate::sea) struct Placements {
    decks: u8,
    /// The first decks of horizontal ships, and of vertical ships.
    starts: [Area; 2],
}

impl Placements {
    pub fn new(decks: u8, water: Area) -> Self {
        let starts = |vertical| (1..decks).fold(water, |fits, _| water & fits.back(vertical));
        Self { decks, starts: [starts(false), if decks == 1 { Area::NONE } else { starts(true) }] }
    }

    /// Keeps the placements that cover one of `cells`.
    pub fn through(self, cells: Area) -> Self {
        let reach = |vertical| (1..self.decks).fold(cells, |reach, _| reach | reach.back(vertical));
        Self { starts: [self.starts[0] & reach(false), self.starts[1] & reach(true)], ..self }
    }

    pub fn count(self) -> u32 {
        self.starts[0].len() + self.starts[1].len()
    }

    fn ship(self, start: Cell, vertical: bool) -> Area {
        (1..self.decks).fold(start.into(), |ship: Area, _| ship | ship.forward(vertical))
    }

    pub fn pick(self, rng: &mut Rng) -> Option<Area> {
        let n = rng.below(self.count().max(1));
        let level = self.starts[0].len();
        let vertical = n >= level;
        let start = self.starts[usize::from(vertical)].nth(if vertical { n - level } else { n })?;
        Some(self.ship(start, vertical))
    }

    pub fn ships(self) -> impl Iterator<Item = Area> {
        let lying =
            move |vertical| self.starts[usize::from(vertical)].cells().map(move |at| self.ship(at, vertical));
        lying(false).chain(lying(true))
    }
}
