//! The window's events at which a tab writes, or looks at what other tabs have written.

use std::rc::Rc;

use leptos::{ev, prelude::*};
use leptos_use::use_event_listener;
use wasm_bindgen::prelude::*;
use web_sys::BroadcastChannel;

use super::{
    backends, notices,
    slots::Slots,
    watchers::{self, flush},
};

thread_local! {
    /// IndexedDB has no event for another tab's write. A page whose storage is blocked may get no channel.
    static TABS: Option<BroadcastChannel> = BroadcastChannel::new("kletka").ok();
}

/// The app calls this once, before it uses storage. No timer is needed: a write that failed is tried again at each of
/// these events.
pub fn listen() {
    backends::add(Rc::new(Slots));
    let follow = || watchers::follow(None);
    _ = use_event_listener(window(), ev::storage, move |_| follow());
    if let Some(tabs) = TABS.with(Option::clone) {
        tabs.set_onmessage(Some(Closure::<dyn Fn()>::new(follow).into_js_value().unchecked_ref()));
    }
    // A tab that was frozen, or in the browser's history, has missed its storage events.
    _ = use_event_listener(window(), ev::focus, move |_| follow());
    _ = use_event_listener(window(), ev::pageshow, move |_| follow());
    _ = use_event_listener(window(), ev::blur, |_| flush());
    // A phone may end a hidden tab with no further event, and iOS never sends `beforeunload`.
    _ = use_event_listener(window(), ev::visibilitychange, move |_| {
        if document().hidden() { _ = prepare_to_close() } else { follow() }
    });
    _ = use_event_listener(window(), ev::pagehide, |_| _ = prepare_to_close());
    _ = use_event_listener(window(), ev::beforeunload, |event| {
        if !prepare_to_close() {
            event.prevent_default();
        }
    });
}

/// Stores all that can be stored without waiting, and says whether the tab can now be closed without a loss.
fn prepare_to_close() -> bool {
    flush();
    let accepted = notices::accepted_troubles();
    let mut is_safe = true;
    for backend in backends::all() {
        is_safe &= backend.prepare_to_close(&accepted);
    }
    is_safe
}

/// Says that this tab has changed the database.
pub(super) fn tell_other_tabs() {
    TABS.with(|tabs| drop(tabs.as_ref().map(|tabs| tabs.post_message(&true.into()))));
}
