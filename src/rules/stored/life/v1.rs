//! Version 1 of `kletka.life`. It is frozen.

use serde::{Deserialize, Serialize};

use crate::stored::LongNumber;

/// The generations a second that each value of [`Settings::speed`] stands for.
pub const RATES: [u64; 12] = [1, 2, 4, 8, 15, 30, 60, 240, 960, 7680, 122_880, 3_932_160];

#[derive(Serialize, Deserialize)]
pub struct Saved {
    pub board: Board,
    pub settings: Settings,
}

#[derive(Serialize, Deserialize)]
pub struct Board {
    /// The bytes of `Cells::pack`, in Base64.
    pub cells: String,
    /// As in `B3/S23`.
    pub rule: String,
    pub edges: Edges,
    pub generation: LongNumber,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edges {
    Walls { width: u32, height: u32 },
    Wrap { width: u32, height: u32 },
    Endless,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub percent: u8,
    pub speed: u8,
    pub neighbours: bool,
    pub flashes: bool,
    pub pictures: bool,
}
