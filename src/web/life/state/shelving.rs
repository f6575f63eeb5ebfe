//! My patterns, in the database.

use std::ops::Deref;

use kletka::{
    life::{Provenance, Rule, Saved, catalogue::EXAMPLES, figures::FIGURES, formats::Pattern},
    stored::{
        Trouble,
        archive::{Entry, Shelf, ShelfEdit},
    },
};
use leptos::prelude::*;

use super::Life;
use crate::{
    browser::{links, storage::database, task::Tasks},
    text::{life::patterns as t, site},
};

#[derive(Clone, Copy)]
pub struct Shelving {
    shelf: RwSignal<Shelf>,
    /// The rule files that a page which stores nothing has opened.
    unstored_rules: RwSignal<Vec<Rule>>,
    tasks: Tasks,
}

/// A page with a seed in its address stores nothing unless the player asks.
pub(super) fn stores_unasked() -> bool {
    links::fixed_seed().is_none()
}

impl Shelving {
    pub(super) fn new() -> Self {
        let shelf = if stores_unasked() { database::archive().shelf() } else { Shelf::default() };
        Self { shelf: RwSignal::new(shelf), unstored_rules: RwSignal::default(), tasks: Tasks::new() }
    }

    pub fn shelf(self) -> impl Deref<Target = Shelf> {
        self.shelf.read()
    }

    pub(super) fn unstored_rules(self) -> Vec<Rule> {
        self.unstored_rules.get()
    }

    /// Shows the shelf as the archive last saw it.
    pub(super) fn refresh(self) {
        let now = database::archive().shelf();
        if *self.shelf.read_untracked() != now {
            self.shelf.set(now);
        }
    }

    /// Reads the shelf again, for a player who is about to look at it.
    pub fn look(self) {
        let looked = database::run(async |archive| archive.look_at_the_shelf().await);
        self.tasks.spawn(async move {
            looked.await;
            self.refresh();
        });
    }

    /// `then` is told whether the change has been stored. One that has not is still listed, and is tried again.
    pub fn keep(self, pattern: Pattern, then: impl FnOnce(bool) + 'static) {
        database::archive().keep(pattern);
        self.write(then);
    }

    pub fn edit(self, edits: impl IntoIterator<Item = ShelfEdit>, then: impl FnOnce(bool) + 'static) {
        edits.into_iter().for_each(|edit| database::archive().edit_shelf(edit));
        self.refresh();
        self.write(then);
    }

    fn write(self, then: impl FnOnce(bool) + 'static) {
        let written = database::write();
        self.tasks.spawn(async move {
            written.await;
            self.refresh();
            then(database::archive().has_stored_the_shelf());
        });
    }

    /// A figure or an example that the player has not changed can be had again from its own list. So it is listed only
    /// if a change of rule has merged its states, since the page then says that it is.
    pub(super) fn note_replaced(self, saved: &Saved, is_merged: bool) {
        let first = saved.start.as_ref().unwrap_or(&saved.board);
        let is_ready_made = || {
            let mut examples = EXAMPLES.iter().filter(|example| example.name == saved.caption.name());
            FIGURES.iter().any(|figure| figure.needs_the_plane() && figure.board().is_same_as(first))
                || examples.any(|example| example.board().is_same_as(first))
        };
        if stores_unasked() && (is_merged || saved.provenance == Provenance::Edited || !is_ready_made()) {
            database::archive().note_replaced(saved.clone());
            self.write(drop);
        }
    }

    pub(super) fn note_rule(self, rule: &Rule) {
        if rule.file_text().is_none() {
            return;
        }
        if stores_unasked() {
            database::archive().note_rule(rule.clone());
            self.write(drop);
        } else {
            self.unstored_rules.write().retain(|known| known.to_string() != rule.to_string());
            self.unstored_rules.write().push(rule.clone());
        }
    }
}

impl Life {
    pub fn shelving(self) -> Shelving {
        self.shelving
    }

    /// Reads an entry of My patterns. If that fails, the page says so and `then` is not called.
    pub fn with_entry(self, entry: Entry, then: impl FnOnce(Pattern) + 'static) {
        self.status.say(crate::text::life::WORKING);
        let opened = database::run(async move |archive| archive.open(&entry).await);
        self.tasks.spawn(async move {
            match opened.await {
                Ok(pattern) => untrack(|| then(pattern)),
                Err(Trouble::NoWorker) => self.offer_a_reload(site::PART_FAILED),
                Err(Trouble::Blocked | Trouble::Full) => self.status.complain(t::DATABASE_IS_CLOSED),
                Err(Trouble::Damaged | Trouble::Newer) => self.status.complain(t::ENTRY_IS_DAMAGED),
            }
        });
    }
}
