//! Local storage and the database, behind what the notices and the window's events need of both.
//!
//! The database joins the list when a page first uses it, so a page that does not never opens it.

use std::{cell::RefCell, rc::Rc};

use kletka::stored::{Choice, Matter};
use leptos::prelude::*;

use crate::text::Text;

/// What a notice has to say of one stored value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Report {
    pub(super) key: &'static str,
    pub name: Text,
    pub matter: Matter,
    pub is_in_the_database: bool,
}

pub(super) trait Backend {
    fn reports(&self) -> Vec<Report>;

    /// Carries out the player's answer to one of this backend's reports.
    fn choose(&self, key: &'static str, choice: Choice);

    /// Repeats the writes that have failed.
    fn try_again(&self);

    /// Stores all that can be stored without waiting, and says whether the tab can now be closed without a loss.
    /// `accepted` holds the troubles whose notices the player has closed, and those losses do not count.
    fn prepare_to_close(&self, accepted: &[Report]) -> bool;
}

thread_local! {
    static BACKENDS: RefCell<Vec<Rc<dyn Backend>>> = const { RefCell::new(Vec::new()) };
    static REPORTS_CHANGED: ArcTrigger = ArcTrigger::new();
}

pub(super) fn add(backend: Rc<dyn Backend>) {
    BACKENDS.with_borrow_mut(|backends| backends.push(backend));
}

pub(super) fn all() -> Vec<Rc<dyn Backend>> {
    BACKENDS.with_borrow(Vec::clone)
}

pub(super) fn try_again() {
    all().iter().for_each(|backend| backend.try_again());
}

/// The caller is subscribed to [`refresh_reports`].
pub(super) fn reports() -> Vec<Report> {
    REPORTS_CHANGED.with(Track::track);
    all().iter().flat_map(|backend| backend.reports()).collect()
}

pub(super) fn refresh_reports() {
    REPORTS_CHANGED.with(Notify::notify);
}
