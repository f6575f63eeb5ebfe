//! Reads an apgcode, such as `xq4_153`: a prefix, and then strips of five rows with a character for each column.

use crate::life::{Cells, CellsBuilder, Fault, Point, ReadError, formats::common::RawPattern};

const STRIP_ROWS: i64 = 5;
/// No object that has a code is anywhere near so large.
const MAX_LENGTH: usize = 100_000;

/// Codes such as `yl144_1_16_afb5…` and `ov_p177` only tell one pattern from another.
pub fn is_only_a_name(text: &str) -> bool {
    let text = text.trim();
    ["yl", "ov_", "zz_"].into_iter().any(|prefix| text.starts_with(prefix))
        && text.contains('_')
        && !text.contains(char::is_whitespace)
}

/// What follows the prefix, if the text is nothing but the code of a still life, an oscillator or a spaceship.
pub fn shape_of(text: &str) -> Option<&str> {
    let (prefix, shape) = text.trim().split_once('_')?;
    let number = ["xs", "xp", "xq"].into_iter().find_map(|kind| prefix.strip_prefix(kind))?;
    (number.parse::<u64>().is_ok() && !shape.contains(char::is_whitespace)).then_some(shape)
}

/// The cells of a whole apgcode, with their corner at the origin.
pub fn read_apgcode(code: &str) -> Option<Cells> {
    Some(read(shape_of(code)?).ok()?.cells)
}

pub fn read(shape: &str) -> Result<RawPattern, ReadError> {
    if shape.len() > MAX_LENGTH {
        return Err(Fault::TooLarge.into());
    }
    let value = |symbol: char| symbol.to_digit(36).map(i64::from).ok_or(Fault::Character(symbol));
    let mut builder = CellsBuilder::default();
    let mut top = Point::default();
    let mut symbols = shape.chars();
    while let Some(symbol) = symbols.next() {
        match symbol.to_ascii_lowercase() {
            'w' => top.x += 2,
            'x' => top.x += 3,
            'y' => top.x += 4 + value(symbols.next().ok_or(Fault::Character(symbol))?)?,
            'z' => top = Point::new(0, top.y + STRIP_ROWS),
            _ => {
                let column = value(symbol)?;
                for row in (0..STRIP_ROWS).filter(|row| column >> row & 1 == 1) {
                    builder.add_word(top + Point::new(0, row), 1, 1);
                }
                top.x += 1;
            }
        }
    }
    let cells = builder.into_cells();
    if cells.is_empty() {
        Err(Fault::NoPattern.into())
    } else {
        Ok(RawPattern { cells, ..RawPattern::default() })
    }
}
