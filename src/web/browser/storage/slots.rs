//! This tab's slots in local storage. They outlive the pages, so that what could not be written waits for a page to come
//! back.

use std::cell::RefCell;

use kletka::stored::{Choice, Envelope, Matter, Slot};

use super::{
    Local, Named,
    reports::{self, Report},
};
use crate::text::Text;

type Summary = fn(&Envelope) -> Option<String>;

pub(super) struct Entry {
    pub slot: Slot,
    name: Text,
    summary: Summary,
}

thread_local! {
    static ENTRIES: RefCell<Vec<Entry>> = const { RefCell::new(Vec::new()) };
}

/// Visits each value that this tab has used, and brings the notices up to date.
pub(super) fn each(visit: &mut dyn FnMut(&mut Entry)) {
    ENTRIES.with_borrow_mut(|entries| entries.iter_mut().for_each(visit));
    reports::refresh();
}

fn of_key(key: &str, visit: &mut dyn FnMut(&mut Entry)) {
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
            entries.push(Entry { slot: Slot::unchecked(key), name, summary: |_| None });
        }
    });
    of_key(key, visit);
}

pub(super) fn reports() -> Vec<Report> {
    let report = |Entry { slot, name, .. }: &Entry| {
        let versions =
            || Some(slot.versions(&Local)).filter(|versions| versions.count > 1).map(Matter::Versions);
        let matter = slot.trouble().map(Matter::Trouble).or_else(versions)?;
        Some(Report { key: slot.key(), name: *name, matter, is_in_the_database: false })
    };
    ENTRIES.with_borrow(|entries| entries.iter().filter_map(report).collect())
}

/// The values that could not be written, by their keys.
pub(super) fn unsaved() -> Vec<(&'static str, Envelope)> {
    let unsaved = |entry: &Entry| Some((entry.slot.key(), entry.slot.unsaved()?.clone()));
    ENTRIES.with_borrow(|entries| entries.iter().filter_map(unsaved).collect())
}

pub(super) fn summary(key: &str) -> Option<String> {
    ENTRIES.with_borrow(|entries| {
        let entry = entries.iter().find(|entry| entry.slot.key() == key)?;
        (entry.summary)(entry.slot.value()?)
    })
}

pub(super) fn choose(key: &str, choice: Choice) {
    of_key(key, &mut |Entry { slot, .. }| match choice {
        Choice::Discard => slot.discard(&Local),
        Choice::ShowTheNext => slot.turn_to_next(&Local),
        Choice::KeepThisOne => slot.keep(&Local),
    });
}
