//! The pages that show a stored value. Storage tells them when to write, and when to take what is stored.

use std::{cell::RefCell, rc::Rc};

use kletka::stored::{Cause, Stored};
use leptos::prelude::*;

use super::backends;

struct Watcher {
    key: &'static str,
    flush: Box<dyn Fn()>,
    follow: Box<dyn Fn(Cause)>,
}

thread_local! {
    static WATCHERS: RefCell<Vec<Rc<Watcher>>> = const { RefCell::new(Vec::new()) };
    /// The keys of watched values that their page has put out of sight.
    static HIDDEN: RefCell<Vec<&'static str>> = const { RefCell::new(Vec::new()) };
}

/// For as long as the component lives, `follow` is called when the value may have changed. `flush` must save whatever
/// the page is holding back, and is called when the page is left and before the player chooses a version.
pub fn watch<T: Stored>(flush: impl Fn() + 'static, follow: impl Fn(Cause) + 'static) {
    watch_key(T::KEY, flush, follow);
}

/// Like [`watch`], for a value in the database.
pub fn watch_key(key: &'static str, flush: impl Fn() + 'static, follow: impl Fn(Cause) + 'static) {
    let watcher = Rc::new(Watcher { key, flush: Box::new(flush), follow: Box::new(follow) });
    WATCHERS.with_borrow_mut(|watchers| watchers.push(watcher.clone()));
    set_on_show(key, true);
    // A cleanup must be `Send`, and a watcher is not.
    let watcher = StoredValue::new_local(watcher);
    on_cleanup(move || {
        let watcher = watcher.get_value();
        untrack(&watcher.flush);
        WATCHERS.with_borrow_mut(|watchers| watchers.retain(|other| !Rc::ptr_eq(other, &watcher)));
        backends::refresh_reports();
    });
}

/// The player is not asked to choose among the versions of a value that its page does not show just now.
pub fn set_on_show(key: &'static str, is_on_show: bool) {
    HIDDEN.with_borrow_mut(|hidden| {
        hidden.retain(|&other| other != key);
        hidden.extend((!is_on_show).then_some(key));
    });
    backends::refresh_reports();
}

pub(super) fn is_on_show(key: &str) -> bool {
    WATCHERS.with_borrow(|watchers| watchers.iter().any(|watcher| watcher.key == key))
        && HIDDEN.with_borrow(|hidden| !hidden.contains(&key))
}

/// Writes all that the pages hold back, and all that has failed before.
pub fn flush() {
    for watcher in WATCHERS.with_borrow(Vec::clone) {
        untrack(&watcher.flush);
    }
    backends::try_again();
}

/// Lets each page take what is stored. `chosen` is the key of a value that the player has asked to see.
pub(super) fn follow(chosen: Option<&str>) {
    for watcher in WATCHERS.with_borrow(Vec::clone) {
        let cause = if chosen == Some(watcher.key) { Cause::Choice } else { Cause::AnotherTab };
        untrack(|| (watcher.follow)(cause));
    }
    backends::try_again();
}
