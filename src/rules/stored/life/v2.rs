//! Version 2 of `kletka.life`. It is frozen.

use serde::{Deserialize, Serialize};

use super::v1::{Board, Settings};

#[derive(Serialize, Deserialize)]
pub struct Saved {
    pub board: Board,
    pub settings: Settings,
    pub ages: bool,
    /// Where Reset goes.
    pub start: Option<Board>,
    pub caption: Caption,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Caption {
    pub name: String,
    pub author: String,
    /// The comments, with any commands for a viewer.
    pub notes: String,
}
