//! Version 4 of `kletka.life`, the first that lies in the database. It is frozen.
//!
//! Cells and rule files are cut into pieces, which are stored apart. A board names its pieces by their fingerprints.

use serde::{Deserialize, Serialize};

use super::{v1::Settings, v2::Caption};
use crate::{
    life,
    stored::{LongNumber, fingerprint::Fingerprint},
};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Saved {
    pub board: Board,
    pub settings: Settings,
    pub ages: bool,
    /// Where Reset goes.
    pub start: Option<Board>,
    pub caption: Caption,
    pub provenance: Provenance,
}

frozen_enum!(Provenance for life::Provenance { Generated, Opened, Edited });

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    /// The bytes of `Cells::pack`. Each piece holds whole nodes.
    pub cells: Vec<Fingerprint>,
    /// In Golly's notation, or the name of the rule file.
    pub rule: String,
    /// The rule file's text in UTF-8. It has no pieces if the rule needs no file.
    pub rule_file: Vec<Fingerprint>,
    /// In Golly's notation, as in `K40*,20`. It is empty for the endless plane.
    pub grid: String,
    pub generation: LongNumber,
    pub preview: Preview,
}

/// What a list shows of a board without reading its pieces.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preview {
    /// In decimal digits, since it can take 128 bits.
    pub population: String,
    /// The bytes of `Cells::pack` for a thumbnail, in Base64.
    pub dots: String,
    /// Red, green and blue for each state in the thumbnail, if the rule has colours.
    pub colours: Vec<(u8, [u8; 3])>,
}
