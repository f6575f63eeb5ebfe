//! The list of games.

use crate::text::{Text, site as t};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Game {
    Life,
    Necro,
    Sea,
}

impl Game {
    pub const ALL: [Self; 3] = [Self::Life, Self::Necro, Self::Sea];

    /// The game's route, which also names its icon, its card and its download.
    pub fn path(self) -> &'static str {
        match self {
            Self::Life => "life",
            Self::Necro => "necro",
            Self::Sea => "sea",
        }
    }

    pub fn name(self) -> Text {
        match self {
            Self::Life => t::LIFE,
            Self::Necro => t::NECRO,
            Self::Sea => t::SEA,
        }
    }

    pub fn blurb(self) -> Text {
        match self {
            Self::Life => t::LIFE_BLURB,
            Self::Necro => t::NECRO_BLURB,
            Self::Sea => t::SEA_BLURB,
        }
    }
}
