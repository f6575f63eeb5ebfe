//! Gets boards out of the database.

use std::collections::{BTreeMap, BTreeSet};

use super::leftovers::Search;
use crate::{
    life::{Board, Cells, Saved, formats::Pattern},
    stored::{
        Trouble,
        archive::{
            Access, Archive, Bytes, Entry, Host, Outcome, Table, Task, Transaction,
            contents::{
                piece_cache::Content,
                records::{Version, fingerprint},
            },
            task,
        },
        fingerprint::{Fingerprint, total_length},
        life::{self, v4},
    },
};

/// Cells of up to this size are read sooner than a worker starts.
const SMALL_BYTES: u64 = 1 << 16;

/// A stored board that this tab has not seen. It counts as seen once it is given to [`Archive::accept`].
pub struct Found {
    saved: Saved,
    version: Version,
    /// The board that the tab had seen when the other was found.
    instead_of: Option<v4::Saved>,
}

impl Found {
    /// Whether the found board differs from the tab's own board in nothing but the settings.
    pub fn changes_only_settings(&self) -> bool {
        let found = &self.version.saved;
        self.instead_of
            .as_ref()
            .is_some_and(|own| (&own.board, &own.caption) == (&found.board, &found.caption))
    }
}

type Pieces<B> = BTreeMap<Fingerprint, B>;

impl<H: Host> Archive<H> {
    /// The board for a page that is opening. It may be one that this tab has not managed to store.
    pub async fn load(&self) -> Option<Saved> {
        let _turn = self.catch_up(Search::All).await;
        if let Some(waiting) = &self.state().outbox.board {
            return Some(waiting.saved.clone());
        }
        self.state().seen = None;
        let found = self.find_board().await?;
        let saved = self.accept(found)?;
        self.take_over_the_journal_of(&saved);
        Some(saved)
    }

    /// Writes what waits, and then gives any board that another tab has stored or that the player has asked to see.
    /// [`Self::shelf`] is up to date afterwards.
    pub async fn look(&self) -> Option<Found> {
        let _turn = self.catch_up(Search::Journals).await;
        self.find_board().await
    }

    /// Brings [`Self::shelf`] up to date for a page that leaves the stored board alone.
    pub async fn look_at_the_shelf(&self) {
        let _turn = self.catch_up(Search::All).await;
        let read = async { self.read_records(&self.host.begin(Access::Read).await?).await };
        if let Err(trouble) = read.await {
            self.state().shelf_trouble = Some(trouble);
        }
    }

    /// The caller must show the board. It gets none if this tab has changed its own since the board was found.
    pub fn accept(&self, found: Found) -> Option<Saved> {
        let mut state = self.state();
        if state.outbox.board.is_some() || state.seen != found.instead_of {
            return None;
        }
        (state.board_key, state.seen) = (found.version.key, Some(found.version.saved));
        Some(found.saved)
    }

    /// Reads an entry of My patterns.
    pub async fn open(&self, entry: &Entry) -> Result<Pattern, Trouble> {
        let _turn = self.turn.lock().await;
        let stored = &entry.0.board;
        let pieces = self.fetch(self.host.begin(Access::Read).await, [stored]).await?;
        Ok(Pattern { board: self.read_board(stored, &pieces).await?, caption: entry.caption() })
    }

    /// A board that proves to be damaged is passed over for the next version.
    async fn find_board(&self) -> Option<Found> {
        loop {
            let mut transaction = self.host.begin(Access::Read).await;
            if let Ok(open) = &transaction
                && let Err(trouble) = self.read_records(open).await
            {
                transaction = Err(trouble);
            }
            let (version, instead_of) = {
                let mut state = self.state();
                state.board_trouble = state.board_trouble.or(transaction.as_ref().err().copied());
                let version =
                    state.expected().version_at(&state.board_key).filter(|_| state.outbox.board.is_none())?;
                if state.seen.as_ref() == Some(&version.saved) {
                    state.board_key = version.key;
                    return None;
                }
                (version, state.seen.clone())
            };
            match self.read_saved(transaction, &version.saved).await {
                Ok(saved) => return Some(Found { saved, version, instead_of }),
                Err(Trouble::Damaged) => _ = self.state().records.damaged.insert(fingerprint(&version.saved)),
                Err(trouble) => {
                    self.state().board_trouble = Some(trouble);
                    return None;
                }
            }
        }
    }

    async fn read_saved(
        &self,
        transaction: Result<H::Transaction, Trouble>,
        stored: &v4::Saved,
    ) -> Result<Saved, Trouble> {
        let pieces = self.fetch(transaction, [&stored.board].into_iter().chain(&stored.start)).await?;
        let board = self.read_board(&stored.board, &pieces).await?;
        let start = match &stored.start {
            Some(start) => Some(self.read_board(start, &pieces).await?),
            None => None,
        };
        life::read_v4(stored, board, start).map_err(|_| Trouble::Damaged)
    }

    /// The pieces of those cells and rule files that the tab has not read yet. The database is needed only for pieces
    /// that the tab does not hold.
    async fn fetch(
        &self,
        transaction: Result<H::Transaction, Trouble>,
        boards: impl IntoIterator<Item = &v4::Board>,
    ) -> Result<Pieces<H::Bytes>, Trouble> {
        let cache = self.state().cache.clone();
        let lists = boards.into_iter().flat_map(|board| [&board.cells, &board.rule_file]);
        let mut wanted: BTreeSet<_> =
            lists.filter(|names| cache.content_named(names).is_none()).flatten().cloned().collect();
        let mut pieces = Pieces::new();
        if let Ok(transaction) = &transaction {
            for name in &wanted {
                pieces.extend(
                    transaction.get(Table::Pieces, name.as_str()).await?.map(|bytes| (name.clone(), bytes)),
                );
            }
        }
        let failure = transaction.err().unwrap_or(Trouble::Damaged);
        wanted.retain(|name| !pieces.contains_key(name));
        for piece in cache.take(&mut wanted) {
            pieces.extend(piece.map(|(name, bytes)| (name, H::Bytes::copy_of(&bytes))));
            self.host.pause().await;
        }
        if wanted.is_empty() { Ok(pieces) } else { Err(failure) }
    }

    async fn read_board(&self, stored: &v4::Board, pieces: &Pieces<H::Bytes>) -> Result<Board, Trouble> {
        let cells = match self.read_content(Task::ReadCells, &stored.cells, pieces).await? {
            None => Cells::default(),
            Some(Content::Cells(cells)) => cells,
            Some(Content::RuleFile(_)) => return Err(Trouble::Damaged),
        };
        let rule_file = match self.read_content(Task::ReadRuleFile, &stored.rule_file, pieces).await? {
            None => None,
            Some(Content::RuleFile(rule)) => Some(rule),
            Some(Content::Cells(_)) => return Err(Trouble::Damaged),
        };
        life::board::read_v4(stored, cells, rule_file).map_err(|_| Trouble::Damaged)
    }

    /// There is no content if there are no pieces.
    async fn read_content(
        &self,
        task: fn(Vec<Fingerprint>) -> Task,
        names: &[Fingerprint],
        pieces: &Pieces<H::Bytes>,
    ) -> Result<Option<Content>, Trouble> {
        let held = self.state().cache.content_named(names);
        if names.is_empty() || held.is_some() {
            return Ok(held.filter(|_| !names.is_empty()));
        }
        let input: Option<Vec<_>> = names.iter().map(|name| pieces.get(name).cloned()).collect();
        let (task, input) = (task(names.to_vec()), input.ok_or(Trouble::Damaged)?);
        let content = if matches!(task, Task::ReadCells(_)) && total_length(names) <= SMALL_BYTES {
            Content::Cells(
                task::read_cells(names, input.iter().map(Bytes::whole).collect()).ok_or(Trouble::Damaged)?,
            )
        } else {
            match self.host.work(task, input).await?.0 {
                Outcome::Cells(cells) => Content::Cells(cells),
                Outcome::RuleFile(rule) => Content::RuleFile(rule),
                _ => return Err(Trouble::Damaged),
            }
        };
        self.state().cache.add(names.to_vec(), content.clone());
        Ok(Some(content))
    }
}
