//! Writes a pattern in the format that is asked for.

use serde::{Deserialize, Serialize};

use super::{
    codecs::{macrocell, plaintext, rle},
    common::{Pattern, text},
};
use crate::life::Fault;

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

/// Golly finds a rule file after an RLE pattern, and in no other format.
pub fn write(pattern: &Pattern, format: Format) -> Result<String, Fault> {
    write_with(pattern, format, format == Format::Rle)
}

pub fn write_with(pattern: &Pattern, format: Format, holds_the_rule: bool) -> Result<String, Fault> {
    let mut text = match format {
        Format::Rle => rle::write(pattern),
        Format::Plaintext => plaintext::write_plaintext(pattern),
        Format::Macrocell => macrocell::write(pattern),
    }?;
    text.extend(pattern.board.rule.file_text().filter(|_| holds_the_rule));
    text::check_length(text.len()).map(|()| text)
}
