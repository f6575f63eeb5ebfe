//! Versioned values in local storage. One that cannot be read is reported, and never written over.

use std::cell::RefCell;

use gloo_storage::{LocalStorage, Storage};
use js_sys::{JSON, Reflect};
use kletka::Damaged;
use leptos::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::JsValue;

use super::json::Json;
use crate::text::Text;

pub trait Stored: Serialize + DeserializeOwned {
    const KEY: &'static str;
    const VERSION: u32;
    /// What to call it in a notice.
    const NAME: Text;

    /// Holds it to the rules, where its shape does not.
    fn check(&self) -> Result<(), Damaged> {
        Ok(())
    }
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

#[derive(Serialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

thread_local! {
    static REPORTS: ArcRwSignal<Vec<Report>> = ArcRwSignal::default();
    /// The text last written, which needs no checking before it is written over.
    static LAST_WRITTEN: RefCell<Option<String>> = const { RefCell::new(None) };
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
            reports.iter_mut().for_each(|report| report.dismissed |= same(report));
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

/// Asks through web-sys, since gloo-storage throws when storage is blocked.
fn raw(key: &str) -> Result<Option<String>, Trouble> {
    window()
        .local_storage()
        .ok()
        .flatten()
        .and_then(|storage| storage.get_item(key).ok())
        .ok_or(Trouble::Blocked)
}

/// The envelope's data, if it is of this version.
fn open(key: &str, version: u32) -> Result<Option<JsValue>, Trouble> {
    let Some(text) = raw(key)? else { return Ok(None) };
    let field = |name: &str| JSON::parse(&text).and_then(|envelope| Reflect::get(&envelope, &name.into()));
    match field("version").ok().and_then(|found| found.as_f64()) {
        Some(found) if found > version.into() => Err(Trouble::Newer),
        Some(found) if found == f64::from(version) => field("data").map(Some).map_err(|_| Trouble::Damaged),
        _ => Err(Trouble::Damaged),
    }
}

fn read<T: Stored>() -> Result<Option<T>, Trouble> {
    let Some(data) = open(T::KEY, T::VERSION)? else { return Ok(None) };
    let value = T::deserialize(Json(data)).ok().filter(|value| value.check().is_ok());
    value.ok_or(Trouble::Damaged).map(Some)
}

pub fn load<T: Stored>() -> Option<T> {
    let outcome = read::<T>();
    note(T::KEY, T::NAME, outcome.as_ref().err().copied());
    outcome.ok().flatten()
}

/// Says whether it was written.
pub fn save<T: Stored>(data: &T) -> bool {
    let write = || {
        if raw(T::KEY)? != LAST_WRITTEN.take() {
            read::<T>()?;
        }
        LocalStorage::set(T::KEY, Envelope { version: T::VERSION, data }).map_err(|_| Trouble::Full)?;
        raw(T::KEY).map(|written| LAST_WRITTEN.set(written))
    };
    let trouble = write().err();
    note(T::KEY, T::NAME, trouble);
    trouble.is_none()
}

/// Brings back a dismissed notice, for when the player asks for what it prevents.
pub fn remind<T: Stored>() {
    edit_reports(&|reports| reports.iter_mut().for_each(|report| report.dismissed &= report.key != T::KEY));
}

/// Changes the stored value rather than `own`, which another tab may have left behind.
pub fn amend<T: Stored>(own: T, change: impl FnOnce(&mut T)) -> T {
    let mut value = load().unwrap_or(own);
    change(&mut value);
    save(&value);
    value
}
