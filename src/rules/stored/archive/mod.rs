//! Life's boards, patterns and rule files in the browser's database, as one tab uses it.
//!
//! The database has two tables. The values are small JSON texts: the board with its settings, and My patterns. Cells and
//! rule files are pieces, which the values name by their fingerprints. Every write is one transaction that reads the
//! values, changes them, adds the pieces that they need and deletes those that nothing names any more. So a tab that is
//! killed leaves either the old state or the new one, and no tab writes over what it has not seen.
//!
//! A page hands its work over at once, and the work waits in an outbox until [`Archive::write`] has stored it. A page that
//! is being closed cannot wait for the database, so it leaves its outbox in local storage, as a journal. The next visit
//! moves journals into the database in the same way as the boards that earlier releases kept in local storage.

mod backups;
mod delivery;
mod holdings;
mod host;
mod leftovers;
mod preview;
mod reading;
mod records;
mod saver;
mod shelf;
mod task;
mod writing;

use std::{
    cell::{RefCell, RefMut},
    collections::{BTreeSet, VecDeque},
};

pub use backups::{EXPORT_FILE_BYTES, Exported, ImportFault};
pub use delivery::Delivery;
use futures_util::lock::Mutex;
pub use host::{Access, Bytes, Host, Table, Transaction};
pub use reading::Found;
pub use saver::{Handover, Saver};
pub use shelf::{Entry, List, Shelf, ShelfEdit};
pub use task::{Outcome, Task};

use self::{
    holdings::Holdings,
    leftovers::{Journaled, Leftover},
    records::Records,
};
pub use super::life::{KEY as BOARD_KEY, shelf::KEY as SHELF_KEY};
use super::{
    Matter, Trouble, Versions,
    fingerprint::{Fingerprint, total_length},
    life::v4,
    slot::IMPORTED,
};
use crate::life::{Board, Cells, Edges, Provenance, Rule, Saved, formats::Pattern};

/// A journal's key is this and its tab's number.
const JOURNAL_KEY: &str = "kletka.life.journal.";

pub struct Archive<H: Host> {
    host: H,
    /// Whatever awaits the database holds this, so that the tab does one such thing at a time.
    turn: Mutex<()>,
    /// It is never borrowed across an `await`.
    state: RefCell<State<H::Bytes>>,
}

struct State<B> {
    holdings: Holdings<B>,
    /// The database's values and the names of its pieces, as this tab last read them.
    records: Records,
    stored_pieces: BTreeSet<Fingerprint>,
    /// The key of the board that this tab works on.
    place: String,
    /// The last board that this tab read from the database or wrote to it.
    seen: Option<v4::Saved>,
    outbox: Outbox,
    leftovers: Vec<Leftover>,
    journal_key: String,
    journaled: Option<Journaled>,
    board_trouble: Option<Trouble>,
    shelf_trouble: Option<Trouble>,
}

/// What the page has handed over and the database does not have yet.
#[derive(Default)]
struct Outbox {
    board: Option<Handover>,
    /// It tells whether another board was handed over while one was being written.
    handovers: u64,
    /// Boards of this tab that may have reached the database, by a write under way or through its journal.
    sent: Vec<Fingerprint>,
    /// Additions to My patterns whose pieces have no names yet.
    additions: VecDeque<Addition>,
    shelf: Shelf,
    edits: Vec<ShelfEdit>,
}

#[derive(Clone)]
struct Addition {
    pattern: Pattern,
    list: List,
    is_edited: bool,
}

impl Outbox {
    fn has_additions(&self) -> bool {
        !self.additions.is_empty() || !self.shelf.is_empty()
    }
}

impl<B> State<B> {
    /// The database's values, as they will be once the leftovers have moved in.
    fn expected(&self) -> Records {
        let mut records = self.records.clone();
        for delivery in self.leftovers.iter().filter_map(|leftover| leftover.delivery.as_ref().ok()) {
            let _ = delivery.apply_to(&mut records);
        }
        records
    }

    fn unreadable(&self, key: &str) -> Option<Trouble> {
        let in_local = self.leftovers.iter().filter(|leftover| leftover.belongs_to(key));
        let in_local = in_local.filter_map(|leftover| leftover.delivery.as_ref().err().copied());
        in_local.chain(self.records.unreadable(key).into_iter().map(|(_, trouble)| trouble)).next()
    }
}

impl<H: Host> Archive<H> {
    /// `tab` is a random number, which keeps this tab's journal apart from others.
    pub fn new(host: H, tab: u64) -> Self {
        let state = State {
            holdings: Holdings::default(),
            records: Records::default(),
            stored_pieces: BTreeSet::new(),
            place: BOARD_KEY.to_owned(),
            seen: None,
            outbox: Outbox::default(),
            leftovers: Vec::new(),
            journal_key: format!("{JOURNAL_KEY}{tab}"),
            journaled: None,
            board_trouble: None,
            shelf_trouble: None,
        };
        Self { host, turn: Mutex::new(()), state: RefCell::new(state) }
    }

    fn state(&self) -> RefMut<'_, State<H::Bytes>> {
        self.state.borrow_mut()
    }

    /// Takes the page's board in the place of any that still waits.
    pub fn hand_over(&self, mut handover: Handover) {
        let outbox = &mut self.state().outbox;
        handover.is_only_a_run &= outbox.board.as_ref().is_none_or(|waiting| waiting.is_only_a_run);
        outbox.board = Some(handover);
        outbox.handovers += 1;
    }

    pub fn keep(&self, pattern: Pattern) {
        self.state().outbox.additions.push_back(Addition { pattern, list: List::Kept, is_edited: true });
    }

    /// Lists a board that has been replaced, and the start of its run.
    pub fn note_replaced(&self, Saved { board, start, caption, provenance, .. }: Saved) {
        let is_edited = provenance == Provenance::Edited;
        let is_described = is_edited && *caption != Default::default();
        for board in start.into_iter().chain([board]).filter(|board| is_described || !board.cells.is_empty())
        {
            let pattern = Pattern { board, caption: (*caption).clone() };
            self.state().outbox.additions.push_back(Addition { pattern, list: List::Replaced, is_edited });
        }
    }

    /// Lists the rule's file, if it has one.
    pub fn note_rule(&self, rule: Rule) {
        if rule.file_text().is_some() {
            let pattern = Board::new(Cells::default(), rule, Edges::Endless).into();
            self.state().outbox.additions.push_back(Addition {
                pattern,
                list: List::RuleFiles,
                is_edited: false,
            });
        }
    }

    pub fn edit_shelf(&self, edit: ShelfEdit) {
        let outbox = &mut self.state().outbox;
        outbox.shelf.edit(&edit);
        outbox.edits.push(edit);
    }

    /// My patterns, with the changes that could not be stored yet.
    pub fn shelf(&self) -> Shelf {
        let state = self.state();
        let mut shelf = state.expected().shelf().cloned().unwrap_or_default();
        state.outbox.edits.iter().for_each(|edit| shelf.edit(edit));
        shelf.merge(&state.outbox.shelf);
        shelf
    }

    /// Whether every change to My patterns has been stored.
    pub fn has_stored_the_shelf(&self) -> bool {
        let outbox = &self.state().outbox;
        !outbox.has_additions() && outbox.edits.is_empty()
    }

    /// The size of the board that was last stored or read, without the start of its run.
    pub fn board_bytes(&self) -> u64 {
        self.state().seen.as_ref().map_or(0, |saved| total_length(&saved.board.cells))
    }

    /// What the player must be told about [`BOARD_KEY`] and [`SHELF_KEY`].
    pub fn matters(&self) -> [(&'static str, Option<Matter>); 2] {
        let state = self.state();
        let versions = state.expected().versions();
        let index = versions.iter().position(|version| version.key == state.place).unwrap_or(0);
        let choice = versions.get(index).filter(|_| versions.len() > 1).map(|shown| {
            let is_imported = shown.key.contains(IMPORTED);
            Matter::Versions(Versions { number: index + 1, count: versions.len(), is_imported })
        });
        let trouble = |key, failure: Option<Trouble>| state.unreadable(key).or(failure).map(Matter::Trouble);
        [
            (BOARD_KEY, trouble(BOARD_KEY, state.board_trouble).or(choice)),
            (SHELF_KEY, trouble(SHELF_KEY, state.shelf_trouble)),
        ]
    }
}
