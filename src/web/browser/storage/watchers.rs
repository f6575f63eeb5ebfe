//! The pages that show a stored value, and the browser's events that concern them.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use kletka::stored::{Cause, Preferences, Stored};
use leptos::{ev, prelude::*};
use leptos_use::use_event_listener;
use wasm_bindgen::prelude::*;
use web_sys::BroadcastChannel;

use super::{Local, reports, slots};

struct Watcher {
    id: u32,
    key: &'static str,
    flush: Box<dyn Fn()>,
    follow: Box<dyn Fn(Cause)>,
}

thread_local! {
    static WATCHERS: RefCell<Vec<Rc<Watcher>>> = const { RefCell::new(Vec::new()) };
    /// The keys of watched values that their page has put out of sight.
    static HIDDEN: RefCell<Vec<&'static str>> = const { RefCell::new(Vec::new()) };
    static LAST_ID: Cell<u32> = const { Cell::new(0) };
    /// IndexedDB has no event for another tab's write. A page whose storage is blocked may get no channel.
    static TABS: Option<BroadcastChannel> = BroadcastChannel::new("kletka").ok();
}

/// For as long as the component lives, `follow` is called when the value may have changed. `flush` must save whatever
/// the page is holding back. It is called when the page is left, and before the player chooses a version.
pub fn watch<T: Stored>(flush: impl Fn() + 'static, follow: impl Fn(Cause) + 'static) {
    watch_key(T::KEY, Box::new(flush), Box::new(follow));
}

/// The same for a value in the database.
pub fn watch_key(key: &'static str, flush: Box<dyn Fn()>, follow: Box<dyn Fn(Cause)>) {
    let id = LAST_ID.get() + 1;
    LAST_ID.set(id);
    WATCHERS.with_borrow_mut(|watchers| watchers.push(Rc::new(Watcher { id, key, flush, follow })));
    set_on_show(key, true);
    on_cleanup(move || {
        call(&|watcher| {
            if watcher.id == id {
                (watcher.flush)();
            }
        });
        WATCHERS.with_borrow_mut(|watchers| watchers.retain(|watcher| watcher.id != id));
        reports::refresh();
    });
}

/// The player is not asked to choose among the versions of a value that its page does not show just now.
pub fn set_on_show(key: &'static str, is_on_show: bool) {
    HIDDEN.with_borrow_mut(|hidden| {
        hidden.retain(|&other| other != key);
        hidden.extend((!is_on_show).then_some(key));
    });
    reports::refresh();
}

pub(super) fn is_on_show(key: &str) -> bool {
    WATCHERS.with_borrow(|watchers| watchers.iter().any(|watcher| watcher.key == key))
        && HIDDEN.with_borrow(|hidden| !hidden.contains(&key))
}

fn call(action: &dyn Fn(&Watcher)) {
    for watcher in WATCHERS.with_borrow(Vec::clone) {
        untrack(|| action(&watcher));
    }
}

fn try_again() {
    slots::each(&mut |entry| entry.slot.try_again(&Local));
    reports::database().inspect(|database| database.try_again());
}

/// Writes all that is held back, or has failed before.
pub fn flush() {
    call(&|watcher| (watcher.flush)());
    try_again();
}

/// `chosen` is the key of a value that the player has asked to see.
pub(super) fn follow(chosen: Option<&str>) {
    call(&|watcher| {
        (watcher.follow)(if chosen == Some(watcher.key) { Cause::Choice } else { Cause::AnotherTab })
    });
    try_again();
}

/// Says that this tab has changed the database.
pub(super) fn tell_other_tabs() {
    TABS.with(|tabs| drop(tabs.as_ref().map(|tabs| tabs.post_message(&true.into()))));
}

/// Stores all that can be stored without waiting. Says whether closing the tab now would lose work that the player has
/// not given up.
fn leave() -> bool {
    flush();
    let is_at_risk =
        |key| key != Preferences::KEY && !reports::has_accepted_a_loss(|report| report.key == key);
    let database_is_safe = reports::database().is_none_or(|database| database.write_journal())
        || reports::has_accepted_a_loss(|report| report.is_in_the_database);
    !database_is_safe || slots::unsaved().into_iter().any(|(key, _)| is_at_risk(key))
}

/// Call it once. No timer is needed: a write that failed is tried again at each of these events.
pub fn listen() {
    _ = use_event_listener(window(), ev::storage, |_| follow(None));
    if let Some(tabs) = TABS.with(Option::clone) {
        tabs.set_onmessage(Some(Closure::<dyn Fn()>::new(|| follow(None)).into_js_value().unchecked_ref()));
    }
    // A tab that was frozen, or in the browser's history, has missed its storage events.
    _ = use_event_listener(window(), ev::focus, |_| follow(None));
    _ = use_event_listener(window(), ev::pageshow, |_| follow(None));
    _ = use_event_listener(window(), ev::blur, |_| flush());
    // A phone may end a hidden tab with no further event, and iOS never sends `beforeunload`.
    _ = use_event_listener(window(), ev::visibilitychange, |_| {
        if document().hidden() { _ = leave() } else { follow(None) }
    });
    _ = use_event_listener(window(), ev::pagehide, |_| _ = leave());
    _ = use_event_listener(window(), ev::beforeunload, |event| {
        if leave() {
            event.prevent_default();
        }
    });
}
