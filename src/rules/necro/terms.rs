//! What sets one run apart from another, beside its map and its seed.

use crate::necro::{Hero, Region};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Terms {
    pub hero: Hero,
    pub region: Region,
    /// How many of the curses lie on the run.
    pub curse: u8,
}

impl Terms {
    /// The terms of a first run, and of every scenario's fight.
    pub const PLAIN: Self = Self { hero: Hero::Necromancer, region: Region::Graveyard, curse: 0 };
}

impl From<Hero> for Terms {
    fn from(hero: Hero) -> Self {
        Self { hero, ..Self::PLAIN }
    }
}
