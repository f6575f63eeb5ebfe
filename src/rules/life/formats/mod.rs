//! Pattern files: reading whatever people save or paste, and writing what Golly reads back.

mod apgcode;
mod draft;
mod fault;
mod golly;
mod link;
mod macrocell;
mod notes;
mod pictures;
mod rle;
mod runs;
mod text;

pub use apgcode::read_apgcode;
use draft::Draft;
pub use fault::{Fault, ReadError};
pub use golly::Misreading;
pub use link::{read_link, write_link};
pub use runs::{read_runs, write_rle};
use serde::{Deserialize, Serialize};
pub use text::MAX_BYTES;

use super::{Board, Caption, memory};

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

/// The content decides the format.
pub fn read(bytes: &[u8]) -> Result<Pattern, ReadError> {
    let text = text::decode(bytes)?;
    // Moving the cells into place makes them again, and so has a ration of its own.
    let draft = memory::rationed(|| read_draft(&text)).ok_or(Fault::Memory)??;
    memory::rationed(|| draft.finish()).ok_or(Fault::Memory)?
}

fn read_draft(text: &str) -> Result<Draft, ReadError> {
    let first = lines(text).map(|line| line.1).find(|line| !line.is_empty()).ok_or(Fault::NoPattern)?;
    let data =
        lines(text).map(|line| line.1).filter(|line| !line.is_empty() && !line.starts_with(['#', '!']));
    let version = first.get(..10).map(str::to_ascii_lowercase).unwrap_or_default();
    let all = |test: fn(&str) -> bool| data.clone().next().is_some() && data.clone().all(test);

    if let Some(shape) = apgcode::shape_of(text) {
        apgcode::read(shape)
    } else if first.starts_with("[M2]") {
        macrocell::read(text)
    } else if let Some(header) = rle::find_header(text) {
        rle::read(text, Some(header))
    } else if version == "#life 1.06" || all(|line| pictures::read_pair(line).is_some()) {
        pictures::read_list(text)
    } else if version == "#life 1.05" || (first.starts_with('#') && all(pictures::is_row)) {
        pictures::read_blocks(text)
    } else if (first.starts_with('!') && !data.clone().any(|line| line.contains('$')))
        || pictures::is_offset(first)
        || all(pictures::is_row)
    {
        pictures::read_plaintext(text)
    } else {
        rle::read(text, None)
    }
}

/// A clipboard holds all sorts of text, and a word such as `bob` is sound RLE. So here a pattern must show that it
/// is one: by a header, as an apgcode, or by having live cells and more structure than a word.
pub fn read_pasted(text: &str) -> Result<Pattern, ReadError> {
    let line = text.trim();
    if apgcode::is_only_a_name(line) {
        return Err(Fault::ApgcodeWithoutCells.into());
    }
    let is_word = !line.contains(['\n', '\r', '$', '=']);
    let is_one_run = line.ends_with('!') && line.contains(|symbol: char| symbol.is_ascii_digit());
    let is_one_row = line.len() >= 3 && line.chars().all(|symbol| matches!(symbol, '.' | 'O'));
    if is_word && !is_one_run && !is_one_row && apgcode::shape_of(line).is_none() {
        return Err(Fault::NoPattern.into());
    }
    let pattern = read(text.as_bytes())?;
    let is_blank = pattern.board.cells.is_empty() && rle::find_header(text).is_none();
    if is_blank { Err(Fault::NoPattern.into()) } else { Ok(pattern) }
}

pub fn write(pattern: &Pattern, format: Format) -> Result<String, Fault> {
    let text = match format {
        Format::Rle => rle::write(pattern),
        Format::Plaintext => pictures::write_plaintext(pattern),
        Format::Macrocell => macrocell::write(pattern),
    }?;
    text::check_length(text.len()).map(|()| text)
}
