//! Which report about storage the player is shown, and the player's answers.

use std::cell::RefCell;

use kletka::stored::{Choice, Matter, Trouble};

use super::{
    backends::{self, Report},
    slots, watchers,
};

thread_local! {
    /// The reports that the player has closed. Each stays here for as long as it is true.
    static DISMISSED: RefCell<Vec<Report>> = const { RefCell::new(Vec::new()) };
}

/// The first report that the player has not closed. One about the page on show comes before any other. A reactive
/// caller runs again when the answer may have changed.
pub fn report() -> Option<Report> {
    let mut reports = relevant_reports();
    DISMISSED.with_borrow_mut(|dismissed| {
        dismissed.retain(|report| reports.contains(report));
        reports.retain(|report| !dismissed.contains(report));
    });
    reports.into_iter().min_by_key(|report| !watchers::is_on_show(report.key))
}

/// Trouble is reported on every page. Versions can be compared only where a page shows them.
fn relevant_reports() -> Vec<Report> {
    let mut reports = backends::reports();
    reports.retain(|report| is_trouble(report) || watchers::is_on_show(report.key));
    reports
}

fn is_trouble(report: &Report) -> bool {
    matches!(report.matter, Matter::Trouble(_))
}

/// The troubles whose notices the player has closed.
pub(super) fn accepted_troubles() -> Vec<Report> {
    DISMISSED.with_borrow(|dismissed| dismissed.iter().copied().filter(is_trouble).collect())
}

pub(super) fn remind(key: &str) {
    DISMISSED.with_borrow_mut(|dismissed| dismissed.retain(|report| report.key != key));
    backends::refresh_reports();
}

impl Report {
    /// A few words on this tab's version of the value, in the current language.
    pub fn summary(self) -> Option<String> {
        slots::summary(self.key)
    }

    /// Blocked or full storage is one trouble, so closing its notice closes it for every value that meets it.
    pub fn dismiss(self) {
        let is_shared = matches!(self.matter, Matter::Trouble(Trouble::Blocked | Trouble::Full));
        let mut closed = relevant_reports();
        closed.retain(|report| report.key == self.key || (is_shared && report.matter == self.matter));
        DISMISSED.with_borrow_mut(|dismissed| dismissed.extend(closed));
        backends::refresh_reports();
    }

    pub fn choose(self, choice: Choice) {
        let reporter = backends::all().into_iter().find(|backend| backend.reports().contains(&self));
        watchers::flush();
        if let Some(backend) = reporter {
            backend.choose(self.key, choice);
        }
    }
}
