//! This tab's [`Slot`] for each value in local storage. The slots outlive the pages, so a value that could not be
//! written is still there when its page comes back.

use std::cell::RefCell;

use kletka::stored::{Choice, Envelope, Matter, Preferences, Slot, Stored};

use super::{
    backends::{self, Backend, Report},
    local::Local,
    watchers,
};
use crate::text::Text;

/// A stored value that a notice can speak of.
pub trait Named: Stored {
    const NAME: Text;

    /// A few words that tell one version from another, for a value that the page does not show.
    fn summary(&self) -> Option<String> {
        None
    }
}

struct Entry {
    slot: Slot,
    name: Text,
    summary: fn(&Envelope) -> Option<String>,
}

thread_local! {
    static ENTRIES: RefCell<Vec<Entry>> = const { RefCell::new(Vec::new()) };
}

/// Lends the value's slot, which is made when it is first needed.
pub(super) fn with<T: Named, R>(work: impl FnOnce(&mut Slot) -> R) -> R {
    backends::refresh_reports();
    ENTRIES.with_borrow_mut(|entries| {
        let index = entries.iter().position(|entry| entry.slot.key() == T::KEY).unwrap_or_else(|| {
            let summary = |envelope: &Envelope| T::read(envelope).ok()?.summary();
            entries.push(Entry { slot: Slot::of::<T>(), name: T::NAME, summary });
            entries.len() - 1
        });
        work(&mut entries[index].slot)
    })
}

fn for_each(work: impl FnMut(&mut Slot)) {
    ENTRIES.with_borrow_mut(|entries| entries.iter_mut().map(|entry| &mut entry.slot).for_each(work));
    backends::refresh_reports();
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

pub(super) struct Slots;

impl Backend for Slots {
    fn reports(&self) -> Vec<Report> {
        let report = |Entry { slot, name, .. }: &Entry| {
            let versions =
                || Some(slot.versions(&Local)).filter(|versions| versions.count > 1).map(Matter::Versions);
            let matter = slot.trouble().map(Matter::Trouble).or_else(versions)?;
            Some(Report { key: slot.key(), name: *name, matter, is_in_the_database: false })
        };
        ENTRIES.with_borrow(|entries| entries.iter().filter_map(report).collect())
    }

    fn choose(&self, key: &'static str, choice: Choice) {
        for_each(|slot| match choice {
            _ if slot.key() != key => {}
            Choice::Discard => slot.discard(&Local),
            Choice::ShowTheNext => slot.turn_to_next(&Local),
            Choice::KeepThisOne => slot.keep(&Local),
        });
        watchers::follow(Some(key));
    }

    fn try_again(&self) {
        for_each(|slot| slot.try_again(&Local));
    }

    fn prepare_to_close(&self, accepted: &[Report]) -> bool {
        let may_be_lost = |key| key == Preferences::KEY || accepted.iter().any(|report| report.key == key);
        unsaved().into_iter().all(|(key, _)| may_be_lost(key))
    }
}
