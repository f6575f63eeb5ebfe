//! Pattern files: reading whatever people save or paste, and writing what Golly reads back.

mod apgcode;
mod draft;
mod golly;
mod link;
mod macrocell;
mod mcell;
mod notes;
mod opening;
mod pictures;
mod rle;
mod rulebook;
mod runs;
mod text;
mod zipped;

pub use apgcode::read_apgcode;
use draft::RawPattern;
pub use golly::Misreading;
pub use link::write_link;
pub use opening::{Opened, Remarks};
pub use rulebook::Rulebook;
pub use runs::{read_runs, write_rle};
use serde::{Deserialize, Serialize};
pub use text::MAX_BYTES;

pub use super::fault::{Fault, ReadError};
use super::{Board, Caption};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Rle,
    Plaintext,
    Macrocell,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Rle, Self::Plaintext, Self::Macrocell];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Rle => "rle",
            Self::Plaintext => "cells",
            Self::Macrocell => "mc",
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pattern {
    /// On the endless plane, unless the file names a grid.
    pub board: Board,
    pub caption: Caption,
}

impl From<Board> for Pattern {
    fn from(board: Board) -> Self {
        Self { board, caption: Caption::default() }
    }
}

/// The lines of a text, trimmed, and numbered from 1.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines().map(str::trim))
}

/// Reads a file that needs no other.
pub fn read(bytes: &[u8]) -> Result<Pattern, ReadError> {
    Rulebook::default().open([bytes])?.pattern()
}

pub fn read_link(link: &str) -> Result<Pattern, ReadError> {
    Rulebook::default().open_link(link)?.pattern()
}

/// Golly finds a rule file after an RLE pattern, and in no other format.
pub fn write(pattern: &Pattern, format: Format) -> Result<String, Fault> {
    write_with(pattern, format, format == Format::Rle)
}

fn write_with(pattern: &Pattern, format: Format, holds_the_rule: bool) -> Result<String, Fault> {
    let mut text = match format {
        Format::Rle => rle::write(pattern),
        Format::Plaintext => pictures::write_plaintext(pattern),
        Format::Macrocell => macrocell::write(pattern),
    }?;
    text.extend(pattern.board.rule.file_text().filter(|_| holds_the_rule));
    text::check_length(text.len()).map(|()| text)
}
