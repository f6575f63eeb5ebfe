//! My patterns.

mod v1;

use super::{read_board, read_caption, write_board, write_caption};
use crate::{
    Damaged,
    life::{
        formats::Pattern,
        shelf::{Entry, Shelf},
    },
    stored::{Envelope, Stored, Unreadable},
};

impl Stored for Shelf {
    const KEY: &'static str = "kletka.life.patterns";

    fn read(envelope: &Envelope) -> Result<Self, Unreadable> {
        let v1::Shelf { kept, replaced, last_id } = match envelope.version {
            1 => envelope.parse()?,
            _ => return Err(envelope.unknown_version()),
        };
        Ok(Self { kept: read_entries(kept)?, replaced: read_entries(replaced)?, last_id })
    }

    fn write(&self) -> Envelope {
        let [kept, replaced] =
            [&self.kept, &self.replaced].map(|entries| entries.iter().map(write_entry).collect());
        Envelope::new(1, &v1::Shelf { kept, replaced, last_id: self.last_id })
    }
}

fn read_entries(stored: Vec<v1::Entry>) -> Result<Vec<Entry>, Damaged> {
    let read = |v1::Entry { id, board, caption }| {
        Ok(Entry { id, pattern: Pattern { board: read_board(board)?, caption: read_caption(&caption) } })
    };
    stored.into_iter().map(read).collect()
}

fn write_entry(Entry { id, pattern }: &Entry) -> v1::Entry {
    v1::Entry { id: *id, board: write_board(&pattern.board), caption: write_caption(&pattern.caption) }
}
