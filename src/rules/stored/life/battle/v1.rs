//! Version 1 of `kletka.life.battle`. It is frozen.

use serde::{Deserialize, Serialize};

use crate::{life::battle, stored::LongNumber};

frozen_enum!(Colour for battle::Colour { White, Black });

/// A column and a row, from 0.
pub type Cell = [u8; 2];

#[derive(Serialize, Deserialize)]
pub struct Open {
    pub battle: Option<Battle>,
}

#[derive(Serialize, Deserialize)]
pub struct Battle {
    pub width: u32,
    pub height: u32,
    pub computer: Option<Colour>,
    pub timed: bool,
    pub series: Series,
    pub progress: Progress,
}

#[derive(Serialize, Deserialize)]
pub struct Series {
    /// The wins of whoever has each colour now.
    pub white: u32,
    pub black: u32,
    pub draws: u32,
    pub swapped: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    Placing(Vec<Cell>),
    Fought { white: Vec<Cell>, black: Vec<Cell>, generation: LongNumber, scores: [LongNumber; 2], over: bool },
}
