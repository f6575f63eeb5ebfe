//! My patterns: those that the player has kept, the boards that others have replaced, and the rule files that were opened.

use super::{piece_cache::pieces_of, preview};
use crate::{
    life::{Caption, Thumbnail},
    stored::{
        Envelope,
        fingerprint::Fingerprint,
        life::{
            read_caption,
            shelf::{VERSION, v3},
            v2, v4,
        },
    },
};

pub use v3::List;

/// Of the replaced boards that the player did not edit, only so many stay.
const MAX_UNEDITED: usize = 10;

/// One line of My patterns. Its board stays in the database until it is opened.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry(pub(crate) v3::Entry);

impl Entry {
    pub(crate) fn new(list: List, is_edited: bool, board: v4::Board, caption: v2::Caption) -> Self {
        let content = serde_json::to_vec(&(&board, &caption)).expect("stored types are plain data");
        Self(v3::Entry {
            id: Fingerprint::of(&content).number(),
            list,
            is_edited,
            is_deleted: false,
            board,
            caption,
        })
    }

    /// The entry for a board's rule file, if its rule has one.
    pub(crate) fn for_the_rule_of(board: &v4::Board) -> Option<Self> {
        let blank = v4::Board {
            cells: Vec::new(),
            grid: String::new(),
            generation: crate::stored::LongNumber(0),
            preview: v4::Preview { population: "0".into(), dots: String::new(), colours: Vec::new() },
            ..board.clone()
        };
        (!board.rule_file.is_empty())
            .then(|| Self::new(List::RuleFiles, false, blank, v2::Caption::default()))
    }

    /// An id is unique within the shelf. It outlasts a change of name, so that it means the same entry in every tab.
    pub fn id(&self) -> u32 {
        self.0.id
    }

    pub fn list(&self) -> List {
        self.0.list
    }

    pub fn name(&self) -> &str {
        &self.0.caption.name
    }

    pub fn rule(&self) -> &str {
        &self.0.board.rule
    }

    pub fn population(&self) -> u128 {
        self.0.board.preview.population.parse().unwrap_or(0)
    }

    pub fn generation(&self) -> u64 {
        self.0.board.generation.0
    }

    pub fn thumbnail(&self) -> Thumbnail {
        preview::thumbnail(&self.0.board.preview)
    }

    pub(crate) fn caption(&self) -> Caption {
        read_caption(&self.0.caption)
    }

    fn holds_the_same_as(&self, other: &Self) -> bool {
        (&self.0.board, &self.0.caption) == (&other.0.board, &other.0.caption)
    }

    fn may_be_pushed_out(&self) -> bool {
        self.0.list == List::Replaced && !self.0.is_edited && !self.0.is_deleted
    }
}

/// A change to the entry with this id.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ShelfEdit {
    Rename(u32, String),
    /// The entry is still stored, and can be restored to its list.
    Delete(u32),
    Restore(u32),
    /// Removes an entry that has been deleted, and frees its room.
    DeleteForGood(u32),
}

/// The latest entry comes first.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Shelf {
    pub(crate) entries: Vec<Entry>,
}

impl Shelf {
    /// The entries of a list that have not been deleted.
    pub fn list(&self, list: List) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(move |entry| entry.0.list == list && !entry.0.is_deleted)
    }

    pub fn deleted(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.0.is_deleted)
    }

    pub fn entry(&self, id: u32) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.id() == id)
    }

    /// The latest rule file of this name.
    pub fn rule_file(&self, name: &str) -> Option<&Entry> {
        self.list(List::RuleFiles).find(|entry| entry.rule().eq_ignore_ascii_case(name.trim()))
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// An entry that is there already only comes to the front, and one that has been kept is not listed as replaced too.
    pub(crate) fn add(&mut self, mut entry: Entry) {
        if let Some(index) = self.entries.iter().position(|known| known.holds_the_same_as(&entry)) {
            let known = &self.entries[index].0;
            let is_kept = known.list == List::Kept && !known.is_deleted;
            if entry.0.is_deleted || (is_kept && entry.0.list == List::Replaced) {
                return;
            }
            entry.0.id = known.id;
            entry.0.is_edited |= known.is_edited || known.list == List::Kept;
            self.entries.remove(index);
        }
        while self.entry(entry.id()).is_some() {
            entry.0.id = entry.0.id.wrapping_add(1);
        }
        self.entries.insert(0, entry);
        let mut unedited = 0;
        self.entries.retain(|entry| {
            unedited += usize::from(entry.may_be_pushed_out());
            unedited <= MAX_UNEDITED || !entry.may_be_pushed_out()
        });
    }

    /// Adds every entry of another shelf, in its order. Doing so again changes nothing.
    pub(crate) fn merge(&mut self, other: &Self) {
        for entry in other.entries.iter().rev() {
            self.add(entry.clone());
        }
    }

    pub(crate) fn edit(&mut self, edit: &ShelfEdit) {
        let (ShelfEdit::Rename(id, _)
        | ShelfEdit::Delete(id)
        | ShelfEdit::Restore(id)
        | ShelfEdit::DeleteForGood(id)) = edit;
        let Some(index) = self.entries.iter().position(|entry| entry.id() == *id) else { return };
        let entry = &mut self.entries[index].0;
        match edit {
            // Whatever the player has named or brought back is wanted, and is not pushed out.
            ShelfEdit::Rename(_, name) => {
                entry.caption.name = Caption::default().with_name(name).name().to_owned();
                entry.is_edited = true;
            }
            ShelfEdit::Restore(_) => (entry.is_deleted, entry.is_edited) = (false, true),
            ShelfEdit::Delete(_) => entry.is_deleted = true,
            ShelfEdit::DeleteForGood(_) if entry.is_deleted => _ = self.entries.remove(index),
            ShelfEdit::DeleteForGood(_) => {}
        }
    }

    pub(crate) fn pieces(&self) -> impl Iterator<Item = Fingerprint> + '_ {
        self.entries.iter().flat_map(|entry| pieces_of(&entry.0.board))
    }

    pub(crate) fn envelope(&self) -> Envelope {
        Envelope::new(VERSION, &v3::Shelf::from(self))
    }
}

/// Ids that a damaged or forged value repeats are made distinct.
impl From<v3::Shelf> for Shelf {
    fn from(stored: v3::Shelf) -> Self {
        let mut ids = std::collections::BTreeSet::new();
        let distinct = |mut entry: v3::Entry| {
            while !ids.insert(entry.id) {
                entry.id = entry.id.wrapping_add(1);
            }
            Entry(entry)
        };
        Self { entries: stored.entries.into_iter().map(distinct).collect() }
    }
}

impl From<&Shelf> for v3::Shelf {
    fn from(shelf: &Shelf) -> Self {
        Self { entries: shelf.entries.iter().map(|entry| entry.0.clone()).collect() }
    }
}
