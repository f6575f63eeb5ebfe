//! The player's choices that undo leaves alone, and what is kept over a reload.

use crate::life::Board;

/// A place on the speed control, slowest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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

    /// The fastest that makes no more than this many generations a second, or else the slowest.
    pub fn at_most(generations_a_second: u64) -> Self {
        let speeds = (0..=Self::FASTEST.0).map(Self);
        speeds.rev().find(|speed| speed.generations_a_second() <= generations_a_second).unwrap_or(Self(0))
    }

    pub fn generations_a_second(self) -> u64 {
        u64::from(self.ticks_a_second()) * self.stride()
    }

    pub fn ticks_a_second(self) -> u32 {
        SPEEDS[usize::from(self.0)].0
    }

    pub fn stride(self) -> u64 {
        SPEEDS[usize::from(self.0)].1
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Saved {
    pub board: Board,
    pub settings: Settings,
}
