//! The player's choices that undo leaves alone, and what is kept over a reload.

use std::sync::Arc;

use super::{Board, Caption, caption::Pace};

/// A place on the speed control, slowest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Speed(pub u8);

const SPEEDS: [Pace; 12] = [
    Pace { ticks_a_second: 1, stride: 1 },
    Pace { ticks_a_second: 2, stride: 1 },
    Pace { ticks_a_second: 4, stride: 1 },
    Pace { ticks_a_second: 8, stride: 1 },
    Pace { ticks_a_second: 15, stride: 1 },
    Pace { ticks_a_second: 30, stride: 1 },
    Pace { ticks_a_second: 60, stride: 1 },
    Pace { ticks_a_second: 60, stride: 4 },
    Pace { ticks_a_second: 60, stride: 16 },
    Pace { ticks_a_second: 60, stride: 128 },
    Pace { ticks_a_second: 60, stride: 2048 },
    Pace { ticks_a_second: 60, stride: 65_536 },
];

impl Speed {
    /// The fastest speed that shows every generation.
    pub const EVERY_FRAME: Self = Self(6);
    pub const FASTEST: Self = Self(SPEEDS.len() as u8 - 1);

    /// The fastest speed that makes no more than this many generations a second, or else the slowest.
    pub fn at_most(generations_a_second: u64) -> Self {
        let speeds = (0..=Self::FASTEST.0).map(Self);
        speeds.rev().find(|speed| speed.generations_a_second() <= generations_a_second).unwrap_or(Self(0))
    }

    pub fn nearest(generations_a_second: u64) -> Self {
        let speeds = (0..=Self::FASTEST.0).map(Self);
        speeds
            .min_by_key(|speed| speed.generations_a_second().abs_diff(generations_a_second))
            .unwrap_or(Self(0))
    }

    pub fn generations_a_second(self) -> u64 {
        self.pace().generations_a_second()
    }

    pub(super) fn pace(self) -> Pace {
        SPEEDS[usize::from(self.0)]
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
    /// Whether cells are coloured by age, and leave trails.
    pub ages: bool,
}

impl Settings {
    /// Whether a generation is drawn with the help of those before or after it.
    pub(super) fn compares_generations(self) -> bool {
        self.neighbours || self.flashes || (self.ages && !self.pictures)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self { percent: 30, speed: Speed(3), neighbours: false, flashes: false, pictures: false, ages: false }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Saved {
    pub board: Board,
    /// Where the run began, if the board has run since it was last edited.
    pub start: Option<Board>,
    pub caption: Arc<Caption>,
    pub settings: Settings,
    pub provenance: Provenance,
}

impl Saved {
    /// Whether the board has no cells, has never had any in this run, and has not been described.
    pub fn is_blank(&self) -> bool {
        self.board.cells.is_empty() && self.start.is_none() && *self.caption == Default::default()
    }
}

/// Where a board has come from, which tells how much would be lost with the board.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Provenance {
    /// An empty grid or a soup.
    #[default]
    Generated,
    /// A file, a link or a figure that has not been changed.
    Opened,
    /// The player has changed its cells or its caption.
    Edited,
}
