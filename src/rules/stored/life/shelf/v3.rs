//! Version 3 of `kletka.life.patterns`, the first that lies in the database. It is frozen.

use serde::{Deserialize, Serialize};

use crate::stored::life::{v2::Caption, v4::Board};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shelf {
    /// The latest comes first.
    pub entries: Vec<Entry>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub id: u32,
    pub list: List,
    pub is_edited: bool,
    pub is_deleted: bool,
    /// That of a rule file has no cells.
    pub board: Board,
    pub caption: Caption,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum List {
    Kept,
    Replaced,
    RuleFiles,
}
