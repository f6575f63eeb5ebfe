//! The browser's full screen. A phone may have none, and then nothing happens.

use js_sys::{Function, Promise, Reflect};
use leptos::{ev, prelude::*};
use leptos_use::use_event_listener;
use wasm_bindgen::{JsCast, JsValue};

use crate::browser::task;

fn is_on() -> bool {
    document().fullscreen_element().is_some()
}

/// The bindings drop the promise that these methods give, and its refusal would be reported as a failure of the page.
fn call(target: &JsValue, method: &str) -> Option<()> {
    let method: Function = Reflect::get(target, &method.into()).ok()?.dyn_into().ok()?;
    method.call0(target).ok()?.dyn_into::<Promise>().ok().map(task::ignore)
}

/// Full screen can be entered only during the player's own press.
pub fn set(on: bool) {
    match (on, is_on()) {
        (true, false) => document().document_element().and_then(|root| call(&root, "requestFullscreen")),
        (false, true) => call(&document(), "exitFullscreen"),
        _ => None,
    };
}

/// Calls `left` when the browser leaves full screen. Full screen also ends when the component goes.
pub fn on_leaving(left: impl Fn() + 'static) {
    _ = use_event_listener(window(), ev::fullscreenchange, move |_| {
        if !is_on() {
            left();
        }
    });
    on_cleanup(|| set(false));
}
