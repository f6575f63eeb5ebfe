//! Version 3 of `kletka.life`. It is frozen.

use serde::{Deserialize, Serialize};

use super::{v1::Settings, v2::Caption};
use crate::stored::LongNumber;

#[derive(Serialize, Deserialize)]
pub struct Saved {
    pub board: Board,
    pub settings: Settings,
    pub ages: bool,
    /// Where Reset goes.
    pub start: Option<Board>,
    pub caption: Caption,
}

#[derive(Serialize, Deserialize)]
pub struct Board {
    /// The bytes of `Cells::pack`, in Base64.
    pub cells: String,
    /// In Golly's notation, or the whole text of a rule file.
    pub rule: String,
    /// In Golly's notation, as in `K40*,20`. It is empty for the endless plane.
    pub grid: String,
    pub generation: LongNumber,
}
