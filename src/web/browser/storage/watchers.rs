//! The pages that show a stored value, and the browser's events that concern them.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use kletka::stored::{Preferences, Stored};
use leptos::{ev, prelude::*};

use super::{Local, slots};
use crate::browser::on_window;

/// Why a page is asked to take what is stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// Another tab may have written. A page that is in the middle of something can decline.
    AnotherTab,
    /// The player has asked for it.
    Choice,
}

struct Watcher {
    id: u32,
    key: &'static str,
    flush: Box<dyn Fn()>,
    follow: Box<dyn Fn(Cause)>,
}

thread_local! {
    static WATCHERS: RefCell<Vec<Rc<Watcher>>> = const { RefCell::new(Vec::new()) };
    static LAST_ID: Cell<u32> = const { Cell::new(0) };
}

/// For as long as the component lives, `follow` is called when the value may have changed. `flush` must save whatever
/// the page is holding back. It is called when the page is left, and before the player chooses a version.
pub fn watch<T: Stored>(flush: impl Fn() + 'static, follow: impl Fn(Cause) + 'static) {
    fn add(key: &'static str, flush: Box<dyn Fn()>, follow: Box<dyn Fn(Cause)>) {
        let id = LAST_ID.get() + 1;
        LAST_ID.set(id);
        WATCHERS.with_borrow_mut(|watchers| watchers.push(Rc::new(Watcher { id, key, flush, follow })));
        slots::each(&mut |_| {});
        on_cleanup(move || {
            call(&|watcher| {
                if watcher.id == id {
                    (watcher.flush)();
                }
            });
            WATCHERS.with_borrow_mut(|watchers| watchers.retain(|watcher| watcher.id != id));
            slots::each(&mut |_| {});
        });
    }
    add(T::KEY, Box::new(flush), Box::new(follow));
}

pub(super) fn is_watched(key: &str) -> bool {
    WATCHERS.with_borrow(|watchers| watchers.iter().any(|watcher| watcher.key == key))
}

fn call(action: &dyn Fn(&Watcher)) {
    for watcher in WATCHERS.with_borrow(Vec::clone) {
        untrack(|| action(&watcher));
    }
}

/// Writes all that is held back, or has failed before.
pub fn flush() {
    call(&|watcher| (watcher.flush)());
    slots::each(&mut |entry| entry.slot.try_again(&Local));
}

/// `chosen` is the key of a value that the player has asked to see.
pub(super) fn follow(chosen: Option<&str>) {
    call(&|watcher| {
        (watcher.follow)(if chosen == Some(watcher.key) { Cause::Choice } else { Cause::AnotherTab })
    });
    slots::each(&mut |entry| entry.slot.try_again(&Local));
}

/// Call it once. No timer is needed: a write that failed is tried again at each of these events.
pub fn listen() {
    on_window(ev::storage, |_| follow(None));
    // A tab that was frozen, or in the browser's history, has missed its storage events.
    on_window(ev::focus, |_| follow(None));
    on_window(ev::pageshow, |_| follow(None));
    on_window(ev::visibilitychange, |_| if document().hidden() { flush() } else { follow(None) });
    on_window(ev::blur, |_| flush());
    on_window(ev::pagehide, |_| flush());
    on_window(ev::beforeunload, |event| {
        flush();
        slots::each(&mut |entry| {
            let is_work = entry.slot.key() != Preferences::KEY;
            if is_work && entry.slot.unsaved().is_some() && entry.dismissed.is_none() {
                event.prevent_default();
            }
        });
    });
}
