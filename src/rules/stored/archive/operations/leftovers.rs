//! What lies in local storage on its way to the database: journals, and the boards and patterns of earlier releases.

use std::collections::BTreeSet;

use base64::{Engine, prelude::BASE64_STANDARD};
use futures_util::lock::MutexGuard;

use crate::{
    life::Saved,
    stored::{
        Envelope, Trouble,
        archive::{
            Access, Archive, BOARD_KEY, Batch, Bytes, Handover, Host, Outcome, SHELF_KEY, Table, Task,
            Transaction,
            contents::{
                piece_cache::{Content, PIECE_BYTES},
                records::fingerprint,
            },
            state::{JOURNAL_KEY, Journaled, Leftover, State},
        },
        fingerprint::{Fingerprint, total_length},
        life::journal::{BesideOthers, Journal},
        slot::own_key,
    },
};

/// A larger journal would not fit into local storage, and is not tried. This size holds a soup of 4096 cells a side.
const MAX_JOURNAL_BYTES: usize = 2_500_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Search {
    All,
    /// A tab of an earlier release may still be open. Each of its writes would become a version of its own.
    Journals,
}

pub(super) fn is_leftover(key: &str) -> bool {
    key.starts_with(JOURNAL_KEY) || matches!(own_key(key), BOARD_KEY | SHELF_KEY)
}

impl<B: Bytes> State<B> {
    /// The outbox as a journal, unless its pieces would take more than `room`.
    fn journal(&mut self, room: usize) -> Option<(Journal, BTreeSet<Fingerprint>)> {
        let waiting = self.outbox.board.clone();
        let boards = waiting.iter().flat_map(|waiting| Content::of_saved(&waiting.saved));
        let added = self.outbox.additions.iter().flat_map(|addition| Content::of(&addition.pattern.board));
        let mut unnamed = boards.chain(added).filter(|content| self.cache.names_of(content).is_none());
        // A rule file that is both the board's and new to the list is counted twice.
        unnamed.try_fold(2 * room, |left, content| left.checked_sub(content.length_within(room)?))?;

        while !self.outbox.additions.is_empty() {
            self.describe_an_addition();
        }
        let board = waiting.map(|waiting| self.send(&waiting));
        let shelf = (&self.outbox.shelf).into();
        let batch = Batch { boards: Vec::from_iter(board.clone()), shelf, pieces: Vec::new() };
        let mut wanted = batch.needs();
        if total_length(&wanted) > PIECE_BYTES as u64 {
            wanted = &wanted - &self.stored_pieces;
        }
        (total_length(&wanted) <= room as u64).then(|| {
            let names = wanted.clone();
            let pieces =
                self.cache.take(&mut wanted).flatten().map(|(_, bytes)| BASE64_STANDARD.encode(bytes));
            (Journal { board, pieces: pieces.collect(), shelf: batch.shelf }, names)
        })
    }
}

impl<H: Host> Archive<H> {
    /// For a page that may be closed at any moment: puts the outbox into local storage at once. Says whether all that
    /// the player has made is now stored. The further generations of a run can be made again, and do not count.
    pub fn write_journal(&self) -> bool {
        let mut state = self.state();
        let outbox = &state.outbox;
        let has_work =
            outbox.has_additions() || outbox.board.as_ref().is_some_and(|board| !board.is_only_a_run);
        let is_up_to_date = state.journaled.as_ref().is_some_and(|journaled| {
            (journaled.handovers, &journaled.shelf) == (outbox.handovers, &outbox.shelf)
                && outbox.additions.is_empty()
        });
        if is_up_to_date || (!has_work && outbox.board.is_none()) {
            return true;
        }
        if let Some((journal, pieces)) = state.journal(if has_work { MAX_JOURNAL_BYTES } else { PIECE_BYTES })
            && self.host.local().set(&state.journal_key, &Envelope::new(1, &journal)).is_ok()
        {
            let (handovers, shelf) = (state.outbox.handovers, state.outbox.shelf.clone());
            state.journaled = Some(Journaled { handovers, shelf, pieces });
            return true;
        }
        !has_work
    }

    /// Removes this tab's journal once the database has all of it.
    pub(super) async fn remove_journal(&self) {
        let is_needed = |state: &State<_>| state.outbox.board.is_some() || state.outbox.has_additions();
        let pieces = {
            let state = self.state();
            state.journaled.as_ref().filter(|_| !is_needed(&state)).map(|journaled| journaled.pieces.clone())
        };
        if let Some(pieces) = pieces
            && self.reads_back(&pieces, &Batch::default()).await == Ok(true)
            && let mut state = self.state()
            && !is_needed(&state)
        {
            self.host.local().remove(&state.journal_key);
            state.journaled = None;
        }
    }

    /// A journal that the database would not take becomes this tab's own, so that visits do not leave one each.
    pub(super) fn take_over_the_journal_of(&self, saved: &Saved) {
        let mut state = self.state();
        let holds_the_board = |leftover: &Leftover| {
            let board = leftover.batch.as_ref().ok().and_then(|batch| batch.boards.first());
            leftover.key.starts_with(JOURNAL_KEY)
                && board.is_some_and(|board| Some(&board.saved) == state.seen.as_ref())
        };
        let Some(index) =
            state.leftovers.iter().position(holds_the_board).filter(|_| state.journaled.is_none())
        else {
            return;
        };
        let Leftover { key, batch: Ok(batch), .. } = state.leftovers.remove(index) else { return };
        let (pieces, write) = (batch.needs(), &batch.boards[0]);
        let outbox = &mut state.outbox;
        outbox.shelf.merge(&batch.shelf.clone().into());
        outbox.sent.extend(write.replaces.iter().cloned().chain([fingerprint(&write.saved)]));
        let is_only_a_run = write.beside_others == BesideOthers::GivesWay;
        outbox.board = Some(Handover { saved: saved.clone(), is_only_a_run });
        let (handovers, shelf) = (outbox.handovers, batch.shelf.into());
        (state.journal_key, state.journaled) = (key, Some(Journaled { handovers, shelf, pieces }));
    }

    /// Takes the tab's turn, and stores whatever waits in local storage or in the outbox.
    pub(super) async fn catch_up(&self, search: Search) -> MutexGuard<'_, ()> {
        let turn = self.turn.lock().await;
        self.find_leftovers(search).await;
        self.write_all().await;
        turn
    }

    /// Has the worker read whatever has appeared in local storage.
    async fn find_leftovers(&self, search: Search) {
        let local = self.host.local();
        let mut keys = local.keys();
        {
            let mut state = self.state();
            let is_due = |key: &String| {
                let known = state.leftovers.iter().find(|leftover| leftover.key == *key);
                let is_wanted = search == Search::All || key.starts_with(JOURNAL_KEY);
                match known {
                    Some(known) => known.batch == Err(Trouble::NoWorker) || !known.is_still_in(local),
                    None => is_wanted && is_leftover(key) && *key != state.journal_key,
                }
            };
            keys.retain(is_due);
            state.leftovers.retain(|leftover| !keys.contains(&leftover.key) && leftover.is_still_in(local));
        }
        // A journal follows what an earlier release stored, and a further version follows the value's own key.
        keys.sort_by_key(|key| (key.starts_with(JOURNAL_KEY), key.clone()));
        for key in keys {
            let Some(found) = local.get(&key).transpose() else { continue };
            let batch = match &found {
                Ok(envelope) => self.read_leftover(&key, envelope).await,
                Err(trouble) => Err(*trouble),
            };
            self.state().leftovers.push(Leftover { key, found, batch });
        }
    }

    async fn read_leftover(&self, key: &str, envelope: &Envelope) -> Result<Batch, Trouble> {
        let json = H::Bytes::copy_of(envelope.to_json().as_bytes());
        match self.host.work(Task::ReadLeftover(key.to_owned()), vec![json]).await? {
            (Outcome::Leftover(batch), bytes) => {
                self.state().cache.add_bytes(batch.pieces.clone(), bytes);
                Ok(batch)
            }
            (Outcome::Unreadable(trouble), _) => Err(trouble),
            _ => Err(Trouble::Damaged),
        }
    }

    /// Each leftover stays in local storage until its copy in the database has been read back.
    pub(super) async fn move_leftovers(&self) -> Result<(), Trouble> {
        let local = self.host.local();
        self.state().leftovers.retain(|leftover| leftover.is_still_in(local));
        let readable = |leftover: &Leftover| Some((leftover.key.clone(), leftover.batch.clone().ok()?));
        let batches: Vec<_> = self.state().leftovers.iter().filter_map(readable).collect();
        let mut outcome = Ok(());
        for (key, batch) in batches {
            let moved = async {
                self.transact(|records| batch.apply_to(records)).await?;
                self.reads_back(&batch.needs(), &batch).await
            };
            let moved = moved.await;
            let mut state = self.state();
            let shelf_is_sound = state.records.shelf().is_ok();
            let Some(index) = state.leftovers.iter().position(|leftover| leftover.key == key) else {
                continue;
            };
            match moved {
                Ok(true) if state.leftovers.remove(index).is_still_in(local) => local.remove(&key),
                Ok(_) => {}
                Err(Trouble::Damaged) if shelf_is_sound => {
                    state.leftovers[index].batch = Err(Trouble::Damaged)
                }
                // The shelf is reported by itself.
                Err(Trouble::Damaged | Trouble::Newer) => {}
                Err(trouble) => outcome = Err(trouble),
            }
        }
        outcome
    }

    /// Whether a new transaction finds the batch in place, and those of these pieces that are in use unharmed.
    async fn reads_back(&self, pieces: &BTreeSet<Fingerprint>, batch: &Batch) -> Result<bool, Trouble> {
        let transaction = self.host.begin(Access::Read).await?;
        let records = self.read_records(&transaction).await?;
        for name in pieces & &records.pieces() {
            let piece = transaction.get(Table::Pieces, name.as_str()).await?;
            if piece.is_none_or(|bytes| Fingerprint::of(&bytes.whole()) != name) {
                return Ok(false);
            }
        }
        let mut again = records.clone();
        batch.apply_to(&mut again)?;
        Ok(again == records)
    }

    /// Removes those leftovers of a value that cannot be read, unless they have been written anew.
    pub(super) fn discard_leftovers(&self, key: &str) {
        let local = self.host.local();
        let is_unreadable = |leftover: &mut Leftover| {
            leftover.belongs_to(key) && matches!(leftover.batch, Err(Trouble::Damaged | Trouble::Newer))
        };
        for leftover in self.state().leftovers.extract_if(.., is_unreadable) {
            if leftover.is_still_in(local) {
                local.remove(&leftover.key);
            }
        }
    }
}
