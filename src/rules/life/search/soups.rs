//! The soups of one root, as apgsearch makes them in its symmetry C1.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{
    life::{Board, Edges, Neighbourhood, Point, Rect, Rule},
    rng::Rng,
};

const SIDE: i64 = 16;
pub const MAX_ROOT: usize = 40;

/// Whether the page takes this text as a root. Such a root is safe in a file's name and in a spreadsheet.
pub fn is_a_root(text: &str) -> bool {
    (1..=MAX_ROOT).contains(&text.len())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

/// A root of apgsearch's form. It has letters alone, so that an id shows where the soup's number begins.
pub fn random_root(rng: &mut Rng) -> String {
    "k_".chars().chain((0..10).map(|_| char::from(b'a' + rng.below(26) as u8))).collect()
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a census needs a two-state rule of range 1 that looks the same turned any way")]
pub struct NoCensus;

/// An endless row of soups, numbered from 0, under a rule that has a census.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Soups {
    rule: Rule,
    root: String,
}

impl Soups {
    /// A History or Super rule is searched as the two-state rule that it records.
    pub fn new(rule: &Rule, root: &str) -> Result<Self, NoCensus> {
        rule.has_apgcodes().then(|| Self { rule: rule.without_marks(), root: root.into() }).ok_or(NoCensus)
    }

    pub fn rule(&self) -> &Rule {
        &self.rule
    }

    pub fn root(&self) -> &str {
        &self.root
    }

    /// The name by which other programs know a soup.
    pub fn id(&self, soup: u64) -> String {
        format!("{}{soup}", self.root)
    }

    /// The SHA-256 of the id has a bit for each cell, in reading order from the highest. lifelib runs the mirror image
    /// of that, which leaves the same objects on squares, but not on hexagons.
    pub(super) fn cells(&self, soup: u64) -> Vec<Point> {
        let digest = Sha256::digest(self.id(soup));
        let is_mirrored = self.rule.neighbourhood() == Neighbourhood::Hexagonal;
        let cells = Rect::sized(SIDE, SIDE).points().enumerate();
        let live = cells.filter(|(bit, _)| digest[bit / 8] << (bit % 8) & 0x80 != 0);
        live.map(|(_, Point { x, y })| Point::new(if is_mirrored { SIDE - 1 - x } else { x }, y)).collect()
    }

    pub fn board(&self, soup: u64) -> Board {
        Board::new(self.cells(soup).into_iter().collect(), self.rule.clone(), Edges::Endless)
    }
}
