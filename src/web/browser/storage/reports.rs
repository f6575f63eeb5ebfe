//! What the notices have to say about storage, and the player's answers.

use std::{
    cell::{OnceCell, RefCell},
    rc::Rc,
};

use kletka::stored::{Choice, Matter, Trouble};
use leptos::prelude::*;

use super::{slots, watchers};
use crate::text::Text;

/// What a notice has to say of one value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Report {
    pub(super) key: &'static str,
    pub name: Text,
    pub matter: Matter,
    pub is_in_the_database: bool,
}

/// What every page needs of the database once some page has used it. The database's own code comes only with that page.
pub(super) trait Database {
    fn reports(&self) -> Vec<Report>;
    fn choose(&self, key: &'static str, choice: Choice);
    fn try_again(&self);
    /// Says whether the tab can now be closed without a loss.
    fn write_journal(&self) -> bool;
}

thread_local! {
    static DATABASE: OnceCell<Rc<dyn Database>> = const { OnceCell::new() };
    /// What the player has been told and has waved away, for as long as it stays true.
    static DISMISSED: RefCell<Vec<Report>> = const { RefCell::new(Vec::new()) };
    static SHOWN: ArcRwSignal<Option<Report>> = ArcRwSignal::default();
}

pub(super) fn include(database: Rc<dyn Database>) {
    // The optimiser would otherwise see that there is only one kind of database, and move its code into every page.
    DATABASE.with(|included| drop(included.set(std::hint::black_box(database))));
}

pub(super) fn database() -> Option<Rc<dyn Database>> {
    DATABASE.with(|included| included.get().cloned())
}

/// The first that the player has not dismissed, and one of the page on show before any other. Reading it subscribes to it.
pub fn report() -> Option<Report> {
    SHOWN.with(Get::get)
}

/// Versions can be compared only where a page shows them.
fn all() -> Vec<Report> {
    let mut reports = slots::reports();
    reports.extend(database().into_iter().flat_map(|database| database.reports()));
    reports.retain(|report| matches!(report.matter, Matter::Trouble(_)) || watchers::is_on_show(report.key));
    reports
}

pub(super) fn refresh() {
    let mut reports = all();
    DISMISSED.with_borrow_mut(|dismissed| {
        dismissed.retain(|report| reports.contains(report));
        reports.retain(|report| !dismissed.contains(report));
    });
    let report = reports.into_iter().min_by_key(|report| !watchers::is_on_show(report.key));
    SHOWN.with(|shown| shown.maybe_update(|shown| std::mem::replace(shown, report) != report));
}

/// Whether the player has closed a notice that a value which `is_meant` cannot be stored.
pub(super) fn has_accepted_a_loss(is_meant: impl Fn(&Report) -> bool) -> bool {
    DISMISSED.with_borrow(|dismissed| {
        dismissed.iter().any(|report| matches!(report.matter, Matter::Trouble(_)) && is_meant(report))
    })
}

pub(super) fn remind(key: &str) {
    DISMISSED.with_borrow_mut(|dismissed| dismissed.retain(|report| report.key != key));
    refresh();
}

impl Report {
    /// That of this tab's version, in the current language.
    pub fn summary(self) -> Option<String> {
        slots::summary(self.key)
    }

    /// Blocked or full storage is one trouble, however many values meet it.
    pub fn dismiss(self) {
        let is_shared = matches!(self.matter, Matter::Trouble(Trouble::Blocked | Trouble::Full));
        let is_meant =
            |report: &Report| report.key == self.key || (is_shared && report.matter == self.matter);
        let meant: Vec<_> = all().into_iter().filter(is_meant).collect();
        DISMISSED.with_borrow_mut(|dismissed| dismissed.extend(meant));
        refresh();
    }

    pub fn choose(self, choice: Choice) {
        watchers::flush();
        match database().filter(|_| self.is_in_the_database) {
            Some(database) => database.choose(self.key, choice),
            None => {
                slots::choose(self.key, choice);
                watchers::follow(Some(self.key));
            }
        }
    }
}
