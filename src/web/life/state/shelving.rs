//! My patterns, in storage.

use kletka::life::{
    Caption, Saved,
    figures::FIGURES,
    formats::Pattern,
    shelf::{NoRoom, Shelf},
};

use crate::{
    browser::storage::{self, Named},
    text::{Text, life::workbench as t},
};

impl Named for Shelf {
    const NAME: Text = t::STORED_PATTERNS;
}

/// Lists a board that has been replaced, and the start of its run. A figure can be had again from Figures.
pub fn note_replaced(Saved { board, start, caption, .. }: Saved) -> Result<(), NoRoom> {
    let first = start.as_ref().unwrap_or(&board);
    if FIGURES.iter().any(|figure| figure.needs_the_plane() && figure.board().is_same_as(first)) {
        return Ok(());
    }
    let mut outcome = Ok(());
    storage::amend(|shelf: &mut Shelf| {
        for board in start.into_iter().chain([board]).filter(|board| !board.cells.is_empty()) {
            outcome = shelf.note_replaced(Pattern { board, caption: Caption::clone(&caption) });
        }
    });
    outcome
}
