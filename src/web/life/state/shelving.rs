//! My patterns, in storage.

use std::ops::Deref;

use kletka::life::{
    Caption, Saved,
    catalogue::EXAMPLES,
    figures::FIGURES,
    formats::Pattern,
    shelf::{NoRoom, Shelf},
};

use leptos::prelude::*;

use crate::{
    browser::storage::{self, Named},
    text::{Say, Text, life::workbench as t},
};

impl Named for Shelf {
    const NAME: Text = t::STORED_PATTERNS;

    fn summary(&self) -> Option<String> {
        Some(t::PATTERN_COUNT.with(&[&(self.kept.len() + self.replaced.len())]).get())
    }
}

/// It is watched for as long as the workbench is there, so that the page can ask about an imported version.
#[derive(Clone, Copy)]
pub struct Shelving(RwSignal<Shelf>);

impl Shelving {
    pub fn new() -> Self {
        let shelf = RwSignal::new(storage::load::<Shelf>().unwrap_or_default());
        storage::keep_up(move |other| shelf.set(other));
        Self(shelf)
    }

    pub fn shelf(self) -> impl Deref<Target = Shelf> {
        self.0.read()
    }

    pub fn change(self, change: impl FnOnce(&mut Shelf)) {
        self.0.set(storage::amend(change));
    }

    /// Lists a board that has been replaced, and the start of its run. A figure or an example can be had again from its list.
    pub fn note_replaced(self, Saved { board, start, caption, .. }: Saved) -> Result<(), NoRoom> {
        let first = start.as_ref().unwrap_or(&board);
        if FIGURES.iter().any(|figure| figure.needs_the_plane() && figure.board().is_same_as(first))
            || EXAMPLES
                .iter()
                .any(|example| example.name == caption.name() && example.board().is_same_as(first))
        {
            return Ok(());
        }
        let mut outcome = Ok(());
        self.change(|shelf| {
            for board in start.into_iter().chain([board]).filter(|board| !board.cells.is_empty()) {
                outcome = shelf.note_replaced(Pattern { board, caption: Caption::clone(&caption) });
            }
        });
        outcome
    }
}
