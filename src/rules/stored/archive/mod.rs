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

mod contents;
mod host;
mod operations;
mod saver;
mod state;
mod task;

use std::cell::{RefCell, RefMut};

pub use contents::{
    batch::Batch,
    bytes::Bytes,
    shelf::{Entry, List, Shelf, ShelfEdit},
};
use futures_util::lock::Mutex;
pub use host::{Access, Host, Table, Transaction};
pub use operations::{
    backups::{EXPORT_FILE_BYTES, Exported, ImportFault},
    reading::Found,
};
pub use saver::{Handover, Saver};
pub use task::{Outcome, Task};

use self::state::{Addition, State};
pub use super::life::{KEY as BOARD_KEY, shelf::KEY as SHELF_KEY};
use super::{Matter, Trouble, Versions, fingerprint::total_length, slot::IMPORTED};
use crate::life::{Board, Cells, Edges, Provenance, Rule, Saved, formats::Pattern};

pub struct Archive<H: Host> {
    host: H,
    /// Each operation that awaits the database holds this lock, so that the tab runs one at a time.
    turn: Mutex<()>,
    /// The state is never borrowed across an `await`.
    state: RefCell<State<H::Bytes>>,
}

impl<H: Host> Archive<H> {
    /// `tab` is a random number, which keeps this tab's journal apart from others.
    pub fn new(host: H, tab: u64) -> Self {
        Self { host, turn: Mutex::new(()), state: RefCell::new(State::new(tab)) }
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
        let index = versions.iter().position(|version| version.key == state.board_key).unwrap_or(0);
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
