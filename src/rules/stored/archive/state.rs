//! What one tab knows of the database, and what it still has to write there.

use std::collections::{BTreeSet, VecDeque};

use super::{
    Batch, Handover, List, Shelf, ShelfEdit,
    contents::{piece_cache::PieceCache, records::Records},
};
use crate::{
    life::formats::Pattern,
    stored::{
        Envelope, Store, Trouble,
        fingerprint::Fingerprint,
        life::{KEY as BOARD_KEY, shelf::KEY as SHELF_KEY, v4},
        slot::own_key,
    },
};

/// A journal's key is this prefix and the number of its tab.
pub const JOURNAL_KEY: &str = "kletka.life.journal.";

pub struct State<B> {
    pub cache: PieceCache<B>,
    /// The database's values and the names of its pieces, as this tab last read them.
    pub records: Records,
    pub stored_pieces: BTreeSet<Fingerprint>,
    /// The key of the board that this tab works on.
    pub board_key: String,
    /// The last board that this tab read from the database or wrote to it.
    pub seen: Option<v4::Saved>,
    pub outbox: Outbox,
    pub leftovers: Vec<Leftover>,
    pub journal_key: String,
    pub journaled: Option<Journaled>,
    pub board_trouble: Option<Trouble>,
    pub shelf_trouble: Option<Trouble>,
}

/// What the page has handed over and the database does not have yet.
#[derive(Default)]
pub struct Outbox {
    pub board: Option<Handover>,
    /// The count tells whether another board was handed over while one was being written.
    pub handovers: u64,
    /// Boards of this tab that may have reached the database, by a write under way or through its journal.
    pub sent: Vec<Fingerprint>,
    /// Additions to My patterns whose pieces have no names yet.
    pub additions: VecDeque<Addition>,
    pub shelf: Shelf,
    pub edits: Vec<ShelfEdit>,
}

#[derive(Clone)]
pub struct Addition {
    pub pattern: Pattern,
    pub list: List,
    pub is_edited: bool,
}

impl Outbox {
    pub fn has_additions(&self) -> bool {
        !self.additions.is_empty() || !self.shelf.is_empty()
    }
}

impl<B> State<B> {
    pub fn new(tab: u64) -> Self {
        Self {
            cache: PieceCache::default(),
            records: Records::default(),
            stored_pieces: BTreeSet::new(),
            board_key: BOARD_KEY.to_owned(),
            seen: None,
            outbox: Outbox::default(),
            leftovers: Vec::new(),
            journal_key: format!("{JOURNAL_KEY}{tab}"),
            journaled: None,
            board_trouble: None,
            shelf_trouble: None,
        }
    }

    /// The database's values, as they will be once the leftovers have moved in.
    pub fn expected(&self) -> Records {
        let mut records = self.records.clone();
        for batch in self.leftovers.iter().filter_map(|leftover| leftover.batch.as_ref().ok()) {
            let _ = batch.apply_to(&mut records);
        }
        records
    }

    pub fn unreadable(&self, key: &str) -> Option<Trouble> {
        let in_local = self.leftovers.iter().filter(|leftover| leftover.belongs_to(key));
        let in_local = in_local.filter_map(|leftover| leftover.batch.as_ref().err().copied());
        in_local.chain(self.records.unreadable(key).into_iter().map(|(_, trouble)| trouble)).next()
    }
}

/// A value in local storage that is on its way to the database.
pub struct Leftover {
    pub key: String,
    /// The value that lay under the key when the tab read it.
    pub found: Result<Envelope, Trouble>,
    pub batch: Result<Batch, Trouble>,
}

/// What a tab has put into its journal.
pub struct Journaled {
    pub handovers: u64,
    pub shelf: Shelf,
    pub pieces: BTreeSet<Fingerprint>,
}

impl Leftover {
    pub fn belongs_to(&self, key: &str) -> bool {
        (own_key(&self.key) == SHELF_KEY) == (key == SHELF_KEY)
    }

    pub fn is_still_in(&self, local: &dyn Store) -> bool {
        local.get(&self.key).transpose().as_ref() == Some(&self.found)
    }
}
