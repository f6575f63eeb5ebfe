//! Version 2 of `kletka.life.patterns`. It is frozen.

use serde::{Deserialize, Serialize};

use crate::stored::life::{v2::Caption, v3::Board};

#[derive(Serialize, Deserialize)]
pub struct Shelf {
    pub kept: Vec<Entry>,
    pub replaced: Vec<Entry>,
    pub last_id: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Entry {
    pub id: u32,
    pub board: Board,
    pub caption: Caption,
}
