//! Versioned values in local storage. One that cannot be read is reported, and never written over.

use std::cell::RefCell;

use gloo_storage::{LocalStorage, Storage, errors::StorageError};
use kletka::stored::{Envelope, Stored, Unreadable};
use leptos::prelude::*;

use crate::text::Text;

/// A stored value that a notice can speak of.
pub trait Named: Stored {
    const NAME: Text;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trouble {
    Blocked,
    Full,
    Damaged,
    Newer,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Report {
    pub key: &'static str,
    pub name: Text,
    pub trouble: Trouble,
    pub dismissed: bool,
}

thread_local! {
    static REPORTS: ArcRwSignal<Vec<Report>> = ArcRwSignal::default();
    /// The value last written, which needs no checking before it is written over.
    static LAST_WRITTEN: RefCell<Option<(&'static str, Envelope)>> = const { RefCell::new(None) };
}

/// The first trouble that the player has not dismissed. Reading it subscribes to it.
pub fn report() -> Option<Report> {
    REPORTS.with(|reports| reports.read().iter().copied().find(|report| !report.dismissed))
}

impl Report {
    /// Blocked storage is one trouble, however many values meet it.
    pub fn dismiss(self) {
        edit_reports(&|reports| {
            let same = |report: &Report| report.key == self.key || report.trouble == Trouble::Blocked;
            for report in reports {
                report.dismissed |= same(report);
            }
        });
    }

    pub fn discard(self) {
        LocalStorage::delete(self.key);
        note(self.key, self.name, None);
    }
}

fn edit_reports(edit: &dyn Fn(&mut Vec<Report>)) {
    REPORTS.with(|reports| reports.update(edit));
}

fn note(key: &'static str, name: Text, trouble: Option<Trouble>) {
    edit_reports(&|reports| {
        reports.retain(|report| report.key != key || Some(report.trouble) == trouble);
        if reports.iter().all(|report| report.key != key) {
            reports.extend(trouble.map(|trouble| Report { key, name, trouble, dismissed: false }));
        }
    });
}

fn fetch(key: &str) -> Result<Option<Envelope>, Trouble> {
    // gloo-storage throws when storage is blocked, so web-sys is asked first.
    let storage = window().local_storage().ok().flatten().ok_or(Trouble::Blocked)?;
    storage.get_item(key).map_err(|_| Trouble::Blocked)?;
    match LocalStorage::get(key) {
        Ok(envelope) => Ok(Some(envelope)),
        Err(StorageError::KeyNotFound(_)) => Ok(None),
        Err(_) => Err(Trouble::Damaged),
    }
}

fn open<T: Stored>(envelope: &Envelope) -> Result<T, Trouble> {
    T::read(envelope).map_err(|fault| match fault {
        Unreadable::Newer(_) => Trouble::Newer,
        Unreadable::Misshapen(_) | Unreadable::Damaged(_) => Trouble::Damaged,
    })
}

pub fn load<T: Named>() -> Option<T> {
    let outcome = fetch(T::KEY).and_then(|found| found.as_ref().map(open).transpose());
    note(T::KEY, T::NAME, outcome.as_ref().err().copied());
    outcome.ok().flatten()
}

/// Says whether it was written.
pub fn save<T: Named>(value: &T) -> bool {
    let trouble = replace(T::KEY, value.write(), |found| open::<T>(found).map(drop)).err();
    note(T::KEY, T::NAME, trouble);
    trouble.is_none()
}

/// Writes only if what is there now passes `check`.
fn replace(
    key: &'static str,
    envelope: Envelope,
    check: fn(&Envelope) -> Result<(), Trouble>,
) -> Result<(), Trouble> {
    if let Some(found) = fetch(key)? {
        let is_ours = LAST_WRITTEN.take().is_some_and(|(last_key, last)| last_key == key && last == found);
        if !is_ours {
            check(&found)?;
        }
    }
    LocalStorage::set(key, &envelope).map_err(|_| Trouble::Full)?;
    LAST_WRITTEN.set(Some((key, envelope)));
    Ok(())
}

/// Brings back a dismissed notice, for when the player asks for what it prevents.
pub fn remind<T: Named>() {
    edit_reports(&|reports| {
        for report in reports.iter_mut().filter(|report| report.key == T::KEY) {
            report.dismissed = false;
        }
    });
}

/// Changes the stored value rather than `own`, which another tab may have left behind.
pub fn amend<T: Named>(own: T, change: impl FnOnce(&mut T)) -> T {
    let mut value = load().unwrap_or(own);
    change(&mut value);
    save(&value);
    value
}
