//! Version 1 of `kletka.life.journal.N`: what a tab had not yet got into the database when it was left. It is frozen.

use serde::{Deserialize, Serialize};

use super::{shelf::v3::Shelf, v4::Saved};
use crate::stored::fingerprint::Fingerprint;

#[derive(Serialize, Deserialize)]
pub struct Journal {
    pub board: Option<BoardWrite>,
    /// What is to be added to My patterns.
    pub shelf: Shelf,
    /// The pieces, in Base64. Those that the database had may be left out.
    pub pieces: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardWrite {
    pub saved: Saved,
    /// The fingerprints of the stored versions that the writer has seen, and so may write over.
    pub replaces: Vec<Fingerprint>,
    pub beside_others: BesideOthers,
}

/// What becomes of a board that finds only versions that its writer has not seen.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BesideOthers {
    KeptApart,
    KeptAsImported,
    /// The board holds nothing but further generations of a run.
    GivesWay,
}
