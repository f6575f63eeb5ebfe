//! My patterns.

mod v1;
mod v2;

use super::{read_caption, read_newer, read_older, v2::Caption, write_caption, write_newer, write_older};
use crate::{
    Damaged,
    life::{
        Board,
        formats::Pattern,
        shelf::{Entry, Shelf},
    },
    stored::{Envelope, Stored, Unreadable},
};

impl Stored for Shelf {
    const KEY: &'static str = "kletka.life.patterns";

    fn read(envelope: &Envelope) -> Result<Self, Unreadable> {
        let ([kept, replaced], last_id): ([Result<_, _>; 2], _) = match envelope.version {
            1 => {
                let v1::Shelf { kept, replaced, last_id } = envelope.parse()?;
                let read = |v1::Entry { id, board, caption }| Ok(entry(id, read_older(board)?, &caption));
                ([kept, replaced].map(|entries| entries.into_iter().map(read).collect()), last_id)
            }
            2 => {
                let v2::Shelf { kept, replaced, last_id } = envelope.parse()?;
                let read = |v2::Entry { id, board, caption }| {
                    Ok::<_, Damaged>(entry(id, read_newer(board)?, &caption))
                };
                ([kept, replaced].map(|entries| entries.into_iter().map(read).collect()), last_id)
            }
            _ => return Err(envelope.unknown_version()),
        };
        Ok(Self { kept: kept?, replaced: replaced?, last_id })
    }

    /// It is written in the oldest version that can hold it.
    fn write(&self) -> Envelope {
        let (lists, last_id) = ([&self.kept, &self.replaced], self.last_id);
        let older = |Entry { id, pattern }: &Entry| {
            Some(v1::Entry {
                id: *id,
                board: write_older(&pattern.board)?,
                caption: write_caption(&pattern.caption),
            })
        };
        if let [Some(kept), Some(replaced)] = lists.map(|entries| entries.iter().map(older).collect()) {
            return Envelope::new(1, &v1::Shelf { kept, replaced, last_id });
        }
        let newer = |Entry { id, pattern }: &Entry| v2::Entry {
            id: *id,
            board: write_newer(&pattern.board),
            caption: write_caption(&pattern.caption),
        };
        let [kept, replaced] = lists.map(|entries| entries.iter().map(newer).collect());
        Envelope::new(2, &v2::Shelf { kept, replaced, last_id })
    }
}

fn entry(id: u32, board: Board, caption: &Caption) -> Entry {
    Entry { id, pattern: Pattern { board, caption: read_caption(caption) } }
}
