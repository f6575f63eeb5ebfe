//! The browser's local storage.

use std::cell::Cell;

use gloo_storage::{LocalStorage, Storage, errors::StorageError};
use kletka::stored::{Envelope, Store, Trouble};
use leptos::prelude::*;

use crate::browser::task;

pub struct Local;

/// gloo-storage throws when storage is blocked, so web-sys is asked first.
fn probe() -> Result<web_sys::Storage, Trouble> {
    let storage = window().local_storage().ok().flatten().ok_or(Trouble::Blocked)?;
    storage.length().map_err(|_| Trouble::Blocked)?;
    Ok(storage)
}

impl Store for Local {
    fn keys(&self) -> Vec<String> {
        let Ok(storage) = probe() else { return Vec::new() };
        (0..).map_while(|index| storage.key(index).ok()?).collect()
    }

    fn get(&self, key: &str) -> Result<Option<Envelope>, Trouble> {
        probe()?.get_item(key).map_err(|_| Trouble::Blocked)?;
        match LocalStorage::get(key) {
            Ok(envelope) => Ok(Some(envelope)),
            Err(StorageError::KeyNotFound(_)) => Ok(None),
            Err(_) => Err(Trouble::Damaged),
        }
    }

    fn set(&self, key: &str, value: &Envelope) -> Result<(), Trouble> {
        probe()?;
        LocalStorage::set(key, value).map_err(|_| Trouble::Full)
    }

    fn remove(&self, key: &str) {
        if probe().is_ok() {
            LocalStorage::delete(key);
        }
    }
}

thread_local! {
    static HAS_ASKED: Cell<bool> = const { Cell::new(false) };
}

/// Asks the browser not to clear the site's storage by itself. Firefox passes the question on to the player, so it is
/// put once a visit, and only when there is something to keep.
pub fn ask_to_persist() {
    // Pages that are not served securely have no storage manager.
    let manager = window().navigator().storage();
    if !HAS_ASKED.replace(true)
        && !manager.is_undefined()
        && let Ok(answer) = manager.persist()
    {
        task::ignore(answer);
    }
}
