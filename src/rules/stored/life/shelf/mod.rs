//! My patterns.

mod v1;
mod v2;
pub mod v3;

use super::{
    board::{read_v1, read_v3},
    read_caption,
};
use crate::{
    Damaged,
    life::formats::Pattern,
    stored::{Envelope, Unreadable},
};

pub const KEY: &str = "kletka.life.patterns";
pub const VERSION: u32 = 3;

/// The kept and the replaced patterns of a version that local storage held, with its cells inside it.
pub fn read_older_shelf(envelope: &Envelope) -> Result<[Vec<Pattern>; 2], Unreadable> {
    let [kept, replaced]: [Result<_, Damaged>; 2] = match envelope.version {
        1 => {
            let v1::Shelf { kept, replaced, .. } = envelope.parse()?;
            let read = |entry: v1::Entry| {
                Ok(Pattern { board: read_v1(entry.board)?, caption: read_caption(&entry.caption) })
            };
            [kept, replaced].map(|entries| entries.into_iter().map(read).collect())
        }
        2 => {
            let v2::Shelf { kept, replaced, .. } = envelope.parse()?;
            let read = |entry: v2::Entry| {
                Ok(Pattern { board: read_v3(entry.board)?, caption: read_caption(&entry.caption) })
            };
            [kept, replaced].map(|entries| entries.into_iter().map(read).collect())
        }
        _ => return Err(envelope.version_outside(VERSION)),
    };
    Ok([kept?, replaced?])
}
