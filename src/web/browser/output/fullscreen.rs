//! The browser's full screen. A phone may have none, and then nothing happens.

use js_sys::{Function, Promise, Reflect};
use leptos::{ev, prelude::*};
use leptos_use::use_event_listener;
use wasm_bindgen::{JsCast, JsValue};

use crate::browser::{css, task};

/// Whether a game has the whole screen. The site's header makes way for it, even where the browser's own does not.
#[derive(Clone, Copy)]
pub struct FullScreen(RwSignal<bool>);

impl FullScreen {
    /// Full screen ends when the component goes.
    pub fn new() -> Self {
        let is_wanted = RwSignal::new(false);
        css::mark_root("data-full-screen", move || is_wanted.get().then_some(""));
        _ = use_event_listener(window(), ev::fullscreenchange, move |_| {
            if !is_on() {
                is_wanted.set(false);
            }
        });
        on_cleanup(|| set(false));
        Self(is_wanted)
    }

    pub fn is_on(self) -> bool {
        self.0.get()
    }

    /// Full screen can be entered only during the player's own press.
    pub fn set(self, on: bool) {
        self.0.set(on);
        set(on);
    }
}

fn is_on() -> bool {
    document().fullscreen_element().is_some()
}

/// The bindings drop the promise that these methods give, and its refusal would be reported as a failure of the page.
fn call(target: &JsValue, method: &str) -> Option<()> {
    let method: Function = Reflect::get(target, &method.into()).ok()?.dyn_into().ok()?;
    method.call0(target).ok()?.dyn_into::<Promise>().ok().map(task::ignore)
}

fn set(on: bool) {
    match (on, is_on()) {
        (true, false) => document().document_element().and_then(|root| call(&root, "requestFullscreen")),
        (false, true) => call(&document(), "exitFullscreen"),
        _ => None,
    };
}
