//! My patterns: the boards that were kept or replaced, and the rule files that have been opened.

use std::{collections::BTreeMap, ops::Deref};

use kletka::{
    life::{
        Provenance, Rule, Saved,
        examples::EXAMPLES,
        figures::{FIGURES, Figure},
        formats::Pattern,
    },
    stored::{
        Trouble,
        archive::{Entry, List, Shelf, ShelfEdit},
    },
};
use leptos::prelude::*;

use super::status::Status;
use crate::{
    browser::{storage::database, task::Tasks},
    life::words,
    text::{
        life::{WORKING, patterns as t},
        site,
    },
};

#[derive(Clone)]
enum RuleFile {
    Stored(Entry),
    /// A file that was opened on a page which stores nothing unasked.
    Unstored(Rule),
}

#[derive(Clone, Copy)]
pub struct MyPatterns {
    shelf: RwSignal<Shelf>,
    /// The latest rule file of each name, by that name in lower case.
    rule_files: RwSignal<BTreeMap<String, RuleFile>>,
    uses_storage: bool,
    status: Status,
    tasks: Tasks,
}

impl MyPatterns {
    pub(super) fn new(status: Status, uses_storage: bool) -> Self {
        let patterns = Self {
            shelf: RwSignal::default(),
            rule_files: RwSignal::default(),
            uses_storage,
            status,
            tasks: Tasks::new(),
        };
        if uses_storage {
            patterns.refresh();
        }
        patterns
    }

    pub fn shelf(self) -> impl Deref<Target = Shelf> {
        self.shelf.read()
    }

    pub(super) fn lists_replaced_boards(self) -> bool {
        self.uses_storage
    }

    /// Shows the shelf as the archive last saw it.
    pub(super) fn refresh(self) {
        let now = database::archive().shelf();
        if *self.shelf.read_untracked() == now {
            return;
        }
        let mut files = self.rule_files.write();
        files.retain(|_, file| matches!(file, RuleFile::Unstored(_)));
        for entry in now.list(List::RuleFiles).filter_map(|entry| now.rule_file(entry.rule())) {
            files.entry(entry.rule().to_lowercase()).or_insert_with(|| RuleFile::Stored(entry.clone()));
        }
        self.shelf.set(now);
    }

    /// Reads the shelf again, for a player who is about to look at it.
    pub fn look(self) {
        let looked = database::run(async |archive| archive.look_at_the_shelf().await);
        self.tasks.spawn(async move {
            looked.await;
            self.refresh();
        });
    }

    /// `then` is told whether the change has been stored. A change that has not is still listed, and is tried again.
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
            let is_its_own =
                |figure: &&Figure| figure.needs_the_plane() || words::is_called(figure, saved.caption.name());
            FIGURES.iter().filter(is_its_own).any(|figure| figure.board().is_same_as(first))
                || examples.any(|example| example.board().is_same_as(first))
        };
        if self.uses_storage && (is_merged || saved.provenance == Provenance::Edited || !is_ready_made()) {
            database::archive().note_replaced(saved.clone());
            self.write(drop);
        }
    }

    pub(super) fn note_rule(self, rule: &Rule) {
        if rule.file_text().is_none() {
            return;
        }
        if self.uses_storage {
            database::archive().note_rule(rule.clone());
            self.write(drop);
        } else {
            self.rule_files.write().insert(rule.to_string().to_lowercase(), RuleFile::Unstored(rule.clone()));
        }
    }

    /// The names are in the order of the alphabet.
    pub fn rule_file_names(self) -> Vec<String> {
        let name = |file: &RuleFile| match file {
            RuleFile::Stored(entry) => entry.rule().to_owned(),
            RuleFile::Unstored(rule) => rule.to_string(),
        };
        self.rule_files.read().values().map(name).collect()
    }

    fn rule_file(self, name: &str) -> Option<RuleFile> {
        self.rule_files.read_untracked().get(&name.trim().to_lowercase()).cloned()
    }

    pub(super) fn has_rule_file(self, name: &str) -> bool {
        self.rule_file(name).is_some()
    }

    /// Gives `then` the rule file of this name, once that has been read.
    pub(super) fn with_rule_file(self, name: &str, then: impl FnOnce(Rule) + 'static) {
        match self.rule_file(name) {
            Some(RuleFile::Stored(entry)) => self.with_entry(entry, |pattern| then(pattern.board.rule)),
            Some(RuleFile::Unstored(rule)) => then(rule),
            None => {}
        }
    }

    /// Reads an entry. If that fails, the page says so and `then` is not called.
    pub fn with_entry(self, entry: Entry, then: impl FnOnce(Pattern) + 'static) {
        self.status.say(WORKING);
        let opened = database::run(async move |archive| archive.open(&entry).await);
        self.tasks.spawn(async move {
            match opened.await {
                Ok(pattern) => untrack(|| then(pattern)),
                Err(Trouble::NoWorker) => self.status.offer_a_reload(site::PART_FAILED),
                Err(Trouble::Blocked | Trouble::Full) => self.status.complain(t::DATABASE_IS_CLOSED),
                Err(Trouble::Damaged | Trouble::Newer) => self.status.complain(t::ENTRY_IS_DAMAGED),
            }
        });
    }
}
