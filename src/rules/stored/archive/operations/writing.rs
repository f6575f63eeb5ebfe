//! Gets the outbox into the database.

use std::collections::{BTreeMap, BTreeSet};

use crate::stored::{
    Choice, Trouble,
    archive::{
        Access, Archive, BOARD_KEY, Bytes, Entry, Handover, Host, List, Table, Transaction,
        contents::{
            piece_cache::{Content, pieces_of_saved},
            records::{Records, fingerprint},
        },
        state::{Addition, State},
    },
    fingerprint::Fingerprint,
    life::{
        journal::{BesideOthers, BoardWrite},
        write_caption,
    },
};

impl<B: Bytes> State<B> {
    /// Turns the first addition into an entry of the outbox's shelf.
    pub(super) fn describe_an_addition(&mut self) {
        let Some(Addition { pattern, list, is_edited }) = self.outbox.additions.pop_front() else { return };
        let board = self.cache.describe(&pattern.board);
        let entry = match list {
            List::RuleFiles => Entry::for_the_rule_of(&board),
            _ => Some(Entry::new(list, is_edited, board, write_caption(&pattern.caption))),
        };
        entry.into_iter().for_each(|entry| self.outbox.shelf.add(entry));
    }

    /// The write that stores a board. From now on this tab may write over that board, wherever it turns up.
    pub(super) fn send(&mut self, handover: &Handover) -> BoardWrite {
        let saved = self.cache.describe_saved(&handover.saved);
        let replaces = self.seen.iter().map(fingerprint).chain(self.outbox.sent.clone()).collect();
        self.outbox.sent.push(fingerprint(&saved));
        let beside_others =
            if handover.is_only_a_run { BesideOthers::GivesWay } else { BesideOthers::KeptApart };
        BoardWrite { saved, replaces, beside_others }
    }

    /// Lets go of the cells that are neither waiting to be stored nor those of the tab's own board.
    pub(super) fn trim_cache(&mut self) {
        let mut wanted: BTreeSet<_> = self.seen.iter().flat_map(pieces_of_saved).collect();
        wanted.extend(self.outbox.shelf.pieces());
        for batch in self.leftovers.iter().filter_map(|leftover| leftover.batch.as_ref().ok()) {
            wanted.extend(batch.needs());
        }
        for content in self.outbox.board.iter().flat_map(|waiting| Content::of_saved(&waiting.saved)) {
            wanted.extend(self.cache.names_of(&content).unwrap_or_default().iter().cloned());
        }
        self.cache.keep_only(&wanted);
    }
}

impl<H: Host> Archive<H> {
    /// Stores what waits in the outbox. Whatever fails stays there for the next call.
    pub async fn write(&self) {
        let _turn = self.turn.lock().await;
        self.write_all().await;
    }

    /// Each step is a transaction of its own, so that one which does not fit holds up no other. Deletions come first,
    /// since they make room.
    pub(super) async fn write_all(&self) {
        let edited = self.write_edits().await;
        let moved = self.move_leftovers().await;
        let added = self.write_additions().await;
        let written = self.write_board().await;
        self.remove_journal().await;
        let mut state = self.state();
        state.shelf_trouble = edited.and(added).err();
        state.board_trouble = written.and(moved).err();
        state.trim_cache();
    }

    async fn write_edits(&self) -> Result<(), Trouble> {
        let edits = self.state().outbox.edits.clone();
        if !edits.is_empty() {
            self.transact(|records| {
                records.change_shelf(|shelf| edits.iter().for_each(|edit| shelf.edit(edit)))
            })
            .await?;
            self.state().outbox.edits.drain(..edits.len());
        }
        Ok(())
    }

    async fn write_additions(&self) -> Result<(), Trouble> {
        let next = || self.state().outbox.additions.front().map(|addition| addition.pattern.board.clone());
        while let Some(board) = next() {
            self.name_pieces(Content::of(&board)).await;
            // A journal may have taken the addition meanwhile.
            if next().is_some_and(|first| first.is_shared_with(&board)) {
                self.state().describe_an_addition();
            }
        }
        let entries = self.state().outbox.shelf.entries.clone();
        let mut outcome = Ok(());
        for entry in entries.into_iter().rev() {
            let added = self.transact(|records| records.change_shelf(|shelf| shelf.add(entry.clone()))).await;
            if added.is_ok() {
                self.state().outbox.shelf.entries.retain(|waiting| *waiting != entry);
            }
            outcome = outcome.and(added);
        }
        outcome
    }

    async fn write_board(&self) -> Result<(), Trouble> {
        let (waiting, number) = {
            let outbox = &self.state().outbox;
            (outbox.board.clone(), outbox.handovers)
        };
        let Some(handover) = waiting else { return Ok(()) };
        self.name_pieces(Content::of_saved(&handover.saved)).await;
        let (write, sent) = {
            let mut state = self.state();
            (state.send(&handover), state.outbox.sent.len() - 1)
        };
        let outcome = self.transact(|records| Ok(records.write_board(&write))).await;
        let mut state = self.state();
        state.outbox.sent.remove(sent);
        if let Some(place) = outcome? {
            (state.board_key, state.seen) = (place, Some(write.saved));
        }
        if state.outbox.handovers == number {
            state.outbox.board = None;
            state.outbox.sent.clear();
        }
        Ok(())
    }

    /// Works out the names of the pieces, and pauses between them.
    async fn name_pieces(&self, contents: impl IntoIterator<Item = Content>) {
        for content in contents {
            if self.state().cache.names_of(&content).is_none() {
                let mut names = Vec::new();
                for piece in content.pieces() {
                    names.push(Fingerprint::of(&piece));
                    self.host.pause().await;
                }
                self.state().cache.add(names, content);
            }
        }
    }

    /// Reads the values, and the names of the pieces, into the tab's state.
    pub(super) async fn read_records(&self, transaction: &H::Transaction) -> Result<Records, Trouble> {
        let mut texts = BTreeMap::new();
        for key in transaction.keys(Table::Values).await? {
            let bytes = transaction.get(Table::Values, &key).await?.map(|bytes| bytes.whole());
            texts.insert(key, String::from_utf8_lossy(&bytes.unwrap_or_default()).into());
        }
        let names = transaction.keys(Table::Pieces).await?;
        let mut state = self.state();
        state.stored_pieces = names.into_iter().filter_map(|name| name.try_into().ok()).collect();
        state.records.set_texts(texts);
        Ok(state.records.clone())
    }

    /// Changes the values, and brings the pieces into line with them. Either all of that is stored, or none.
    pub(super) async fn transact<T>(
        &self,
        change: impl FnOnce(&mut Records) -> Result<T, Trouble>,
    ) -> Result<T, Trouble> {
        let transaction = self.host.begin(Access::Write).await?;
        let before = self.read_records(&transaction).await?;
        let mut after = before.clone();
        let result = change(&mut after)?;
        let (needed, cache) = (after.pieces(), self.state().cache.clone());
        let mut stored = self.state().stored_pieces.clone();

        let mut missing = &needed - &stored;
        for piece in cache.take(&mut missing) {
            match piece {
                Some((name, bytes)) => transaction.put(Table::Pieces, name.as_str(), &bytes).await?,
                // Any request lets the page breathe, and keeps the transaction open.
                None => _ = transaction.keys(Table::Values).await?,
            }
        }
        // A value that was damaged already must not keep others from being written.
        if !missing.is_subset(&before.pieces()) {
            return Err(Trouble::Damaged);
        }
        for (key, text) in after.texts().iter().filter(|&(key, text)| before.texts().get(key) != Some(text)) {
            transaction.put(Table::Values, key, text.as_bytes()).await?;
        }
        for key in before.texts().keys().filter(|&key| !after.texts().contains_key(key)) {
            transaction.delete(Table::Values, key).await?;
        }
        if after.is_understood() {
            for name in &std::mem::take(&mut stored) - &needed {
                transaction.delete(Table::Pieces, name.as_str()).await?;
            }
        }
        transaction.commit().await?;

        if after != before {
            self.host.announce();
        }
        let mut state = self.state();
        state.stored_pieces = &stored | &(&needed - &missing);
        state.records = after;
        Ok(result)
    }

    /// Carries out the player's answer to one of the [`Self::matters`]. [`Self::look`] then gives the board to show.
    pub async fn choose(&self, key: &str, choice: Choice) {
        let _turn = self.turn.lock().await;
        self.write_all().await;
        let outcome = match choice {
            Choice::Discard => self.discard(key).await,
            Choice::ShowTheNext => {
                let mut state = self.state();
                let versions = state.expected().versions();
                let index = versions.iter().position(|version| version.key == state.board_key).unwrap_or(0);
                state.board_key = versions.get(index + 1).map_or(BOARD_KEY, |next| &next.key).to_owned();
                Ok(())
            }
            Choice::KeepThisOne => {
                let seen = self.state().seen.clone();
                self.transact(|records| seen.map_or(Ok(()), |kept| records.keep(&kept))).await
            }
        };
        self.write_all().await;
        // A shelf that cannot take the other versions is reported by itself.
        if let Err(trouble @ (Trouble::Blocked | Trouble::Full)) = outcome {
            self.state().board_trouble = Some(trouble);
        }
    }

    /// Removes whatever of a value still cannot be read.
    async fn discard(&self, key: &str) -> Result<(), Trouble> {
        self.discard_leftovers(key);
        if self.state().records.unreadable(key).is_empty() {
            return Ok(());
        }
        self.transact(|records| {
            records.discard(key);
            Ok(())
        })
        .await
    }
}
