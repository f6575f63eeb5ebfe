//! The player's choices that undo leaves alone, and what is kept over a reload.

use serde::{Deserialize, Serialize};

use super::Board;
use crate::Damaged;

/// A place on the speed control, slowest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Speed(pub u8);

/// Ticks a second, and generations a tick.
const SPEEDS: [(u32, u64); 12] = [
    (1, 1),
    (2, 1),
    (4, 1),
    (8, 1),
    (15, 1),
    (30, 1),
    (60, 1),
    (60, 4),
    (60, 16),
    (60, 128),
    (60, 2048),
    (60, 65_536),
];

impl Speed {
    /// The fastest that shows every generation.
    pub const EVERY_FRAME: Self = Self(6);
    pub const FASTEST: Self = Self(SPEEDS.len() as u8 - 1);

    pub fn ticks_a_second(self) -> u32 {
        SPEEDS[usize::from(self.0)].0
    }

    pub fn stride(self) -> u64 {
        SPEEDS[usize::from(self.0)].1
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// How full Random makes the board.
    pub percent: u8,
    pub speed: Speed,
    pub neighbours: bool,
    pub flashes: bool,
    pub pictures: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { percent: 30, speed: Speed(3), neighbours: false, flashes: false, pictures: false }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Saved {
    pub board: Board,
    pub settings: Settings,
}

impl Saved {
    /// The board has checked itself as it was read.
    pub fn check(&self) -> Result<(), Damaged> {
        let Settings { percent, speed, flashes, pictures, .. } = self.settings;
        Damaged::unless(percent <= 100 && speed.0 <= Speed::FASTEST.0 && !(flashes && pictures), "settings")
    }
}
