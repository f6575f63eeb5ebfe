//! This tab's slots. They outlive the pages, so that what could not be written waits for a page to come back.

use std::cell::RefCell;

use kletka::stored::{Envelope, Slot, Store, Trouble, Versions};
use leptos::prelude::*;

use super::{Local, Named, watchers};
use crate::text::Text;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Matter {
    Trouble(Trouble),
    /// The player must choose among them.
    Versions(Versions),
}

/// What a notice has to say of one value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Report {
    pub(super) key: &'static str,
    pub name: Text,
    pub matter: Matter,
}

type Summary = fn(&Envelope) -> Option<String>;

pub(super) struct Entry {
    pub slot: Slot,
    name: Text,
    summary: Summary,
    /// What the player has been told, and has waved away.
    pub dismissed: Option<Matter>,
}

impl Entry {
    /// Versions can be compared only on a page that shows them.
    pub fn matter(&self) -> Option<Matter> {
        let versions = || {
            let versions = watchers::is_watched(self.slot.key()).then(|| self.slot.versions(&Local))?;
            (versions.count > 1).then_some(Matter::Versions(versions))
        };
        self.slot.trouble().map(Matter::Trouble).or_else(versions)
    }
}

thread_local! {
    static ENTRIES: RefCell<Vec<Entry>> = const { RefCell::new(Vec::new()) };
    static REPORT: ArcRwSignal<Option<Report>> = ArcRwSignal::default();
}

/// The first that the player has not dismissed, and one of the page on show before any other. Reading it subscribes to it.
pub fn report() -> Option<Report> {
    REPORT.with(Get::get)
}

/// Visits each value that this tab has used, and brings the report up to date.
pub(super) fn each(visit: &mut dyn FnMut(&mut Entry)) {
    let mut report: Option<Report> = None;
    ENTRIES.with_borrow_mut(|entries| {
        for entry in entries {
            visit(entry);
            let matter = entry.matter();
            entry.dismissed = entry.dismissed.filter(|&dismissed| Some(dismissed) == matter);
            let key = entry.slot.key();
            let is_first =
                report.is_none_or(|first| !watchers::is_watched(first.key) && watchers::is_watched(key));
            if let Some(matter) = matter.filter(|_| is_first && entry.dismissed.is_none()) {
                report = Some(Report { key, name: entry.name, matter });
            }
        }
    });
    REPORT.with(|shown| shown.maybe_update(|shown| std::mem::replace(shown, report) != report));
}

pub(super) fn of_key(key: &str, visit: &mut dyn FnMut(&mut Entry)) {
    each(&mut |entry| {
        if entry.slot.key() == key {
            visit(entry);
        }
    });
}

pub(super) fn of<T: Named>(visit: &mut dyn FnMut(&mut Entry)) {
    unread(T::KEY, T::NAME, &mut |entry| {
        entry.slot.check_as::<T>();
        entry.summary = |envelope| T::read(envelope).ok()?.summary();
        visit(entry);
    });
}

/// The same, for a caller that does without the value's readers.
pub(super) fn unread(key: &'static str, name: Text, visit: &mut dyn FnMut(&mut Entry)) {
    ENTRIES.with_borrow_mut(|entries| {
        if entries.iter().all(|entry| entry.slot.key() != key) {
            entries.push(Entry { slot: Slot::unchecked(key), name, summary: |_| None, dismissed: None });
        }
    });
    of_key(key, visit);
}

impl Report {
    /// That of this tab's version, in the current language.
    pub fn summary(self) -> Option<String> {
        ENTRIES.with_borrow(|entries| {
            let entry = entries.iter().find(|entry| entry.slot.key() == self.key)?;
            (entry.summary)(entry.slot.value()?)
        })
    }

    /// Blocked or full storage is one trouble, however many values meet it.
    pub fn dismiss(self) {
        let is_shared = matches!(self.matter, Matter::Trouble(Trouble::Blocked | Trouble::Full));
        each(&mut |entry| {
            let matter = entry.matter();
            if entry.slot.key() == self.key || (is_shared && matter == Some(self.matter)) {
                entry.dismissed = matter;
            }
        });
    }

    pub fn discard(self) {
        self.choose(Slot::discard);
    }

    pub fn show_next_version(self) {
        self.choose(Slot::turn_to_next);
    }

    pub fn keep_this_version(self) {
        self.choose(Slot::keep);
    }

    fn choose(self, choice: fn(&mut Slot, &dyn Store)) {
        watchers::flush();
        of_key(self.key, &mut |entry| choice(&mut entry.slot, &Local));
        watchers::follow(Some(self.key));
    }
}
