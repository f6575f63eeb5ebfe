//! This tab's slots. They outlive the pages, so that what could not be written waits for a page to come back.

use std::cell::RefCell;

use kletka::stored::{Slot, Store, Trouble, Versions};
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

pub(super) struct Entry {
    pub slot: Slot,
    name: Text,
    /// What the player has been told, and has waved away.
    pub dismissed: Option<Matter>,
}

impl Entry {
    /// Versions can be compared only on a page that shows them.
    pub fn matter(&self) -> Option<Matter> {
        let versions = || {
            let versions = self.slot.versions(&Local);
            (versions.count > 1 && watchers::is_watched(self.slot.key()))
                .then_some(Matter::Versions(versions))
        };
        self.slot.trouble().map(Matter::Trouble).or_else(versions)
    }
}

thread_local! {
    static ENTRIES: RefCell<Vec<Entry>> = const { RefCell::new(Vec::new()) };
    static REPORT: ArcRwSignal<Option<Report>> = ArcRwSignal::default();
}

/// The first that the player has not dismissed. Reading it subscribes to it.
pub fn report() -> Option<Report> {
    REPORT.with(Get::get)
}

/// Visits each value that this tab has used, and brings the report up to date.
pub(super) fn each(visit: &mut dyn FnMut(&mut Entry)) {
    let mut report = None;
    ENTRIES.with_borrow_mut(|entries| {
        for entry in entries {
            visit(entry);
            let matter = entry.matter();
            if matter != entry.dismissed {
                entry.dismissed = None;
                report = report.or(matter.map(|matter| Report {
                    key: entry.slot.key(),
                    name: entry.name,
                    matter,
                }));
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
    add(Slot::of::<T>(), T::NAME);
    of_key(T::KEY, visit);
}

fn add(slot: Slot, name: Text) {
    ENTRIES.with_borrow_mut(|entries| {
        if entries.iter().all(|entry| entry.slot.key() != slot.key()) {
            entries.push(Entry { slot, name, dismissed: None });
        }
    });
}

impl Report {
    /// Blocked storage is one trouble, however many values meet it.
    pub fn dismiss(self) {
        each(&mut |entry| {
            let matter = entry.matter();
            if entry.slot.key() == self.key || matter == Some(Matter::Trouble(Trouble::Blocked)) {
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
