//! Boards and patterns that come to the database from elsewhere: from local storage, or from a backup.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{
    piece_cache::{pieces_of, pieces_of_saved},
    records::Records,
    shelf::Shelf,
};
use crate::stored::{
    Trouble,
    fingerprint::Fingerprint,
    life::{journal::BoardWrite, shelf::v3},
};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Batch {
    pub(crate) boards: Vec<BoardWrite>,
    pub(crate) shelf: v3::Shelf,
    /// The pieces that come with the batch, in the order of their bytes.
    pub(crate) pieces: Vec<Fingerprint>,
}

impl Batch {
    pub(crate) fn is_empty(&self) -> bool {
        self.boards.is_empty() && self.shelf.entries.is_empty()
    }

    /// Every piece that the boards and patterns name.
    pub(crate) fn needs(&self) -> BTreeSet<Fingerprint> {
        let boards = self.boards.iter().flat_map(|write| pieces_of_saved(&write.saved));
        boards.chain(Shelf::from(self.shelf.clone()).pieces()).collect()
    }

    /// Leaves out the boards and patterns whose pieces have not all come with the batch, and counts them.
    pub(crate) fn drop_incomplete(&mut self) -> usize {
        let at_hand: BTreeSet<_> = self.pieces.iter().collect();
        let before = self.boards.len() + self.shelf.entries.len();
        self.boards.retain(|write| pieces_of_saved(&write.saved).all(|piece| at_hand.contains(&piece)));
        self.shelf.entries.retain(|entry| pieces_of(&entry.board).all(|piece| at_hand.contains(&piece)));
        before - self.boards.len() - self.shelf.entries.len()
    }

    /// Applying a batch a second time changes nothing, so a move that was cut off can be made again.
    pub(crate) fn apply_to(&self, records: &mut Records) -> Result<(), Trouble> {
        for write in &self.boards {
            records.write_board(write);
        }
        if self.shelf.entries.is_empty() {
            return Ok(());
        }
        records.change_shelf(|shelf| shelf.merge(&self.shelf.clone().into()))
    }
}
