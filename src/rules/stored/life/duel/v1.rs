//! Version 1 of `kletka.life.duel`. It is frozen.

use serde::{Deserialize, Serialize};

use crate::{
    life::{battle, duel},
    stored::LongNumber,
};

frozen_enum!(Colour for battle::Colour { White, Black });
frozen_enum!(Level for duel::Level { Easy, Medium, Hard });

/// A column and a row, from 0.
pub type Cell = [u8; 2];

#[derive(Serialize, Deserialize)]
pub struct Duel {
    pub open: bool,
    pub seed: LongNumber,
    pub computer: Option<Computer>,
    /// The board's 16 rows, each of 18 signs: `w`, `b` or `.`.
    pub opening: Vec<String>,
    pub moves: Vec<Move>,
}

#[derive(Serialize, Deserialize)]
pub struct Computer {
    pub level: Level,
    pub colour: Colour,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Pass,
    Kill(Cell),
    /// The newborn, and then the two sacrifices.
    Birth([Cell; 3]),
}
