//! Keeps the keyboard's focus in the game when the control that had it goes.

use leptos::{ev, prelude::*};
use leptos_use::use_event_listener;
use web_sys::Element;

use super::state::Sea;
use crate::browser::keys::focus_soon;

/// The first of these that is on the page takes the focus. The cover is left to give its button the focus later.
const FOCUS_FALLBACKS: &str = "dialog[open] .button, .sea-actions .main:not(.fire), .note .button, .score ~ .board:not(.minor) .grid, \
                     .harbour-panel .main, .dock .hold, .sending .main, .waiting-panel .button";

pub fn keep(sea: Sea) {
    let focused = StoredValue::new_local(None::<Element>);
    _ = use_event_listener(window(), ev::focusin, move |event| focused.set_value(Some(event_target(&event))));
    let pass_on_if_gone = move || {
        let is_gone = |element: &mut Element| !element.is_connected();
        if focused.try_update_value(|focused| focused.take_if(is_gone)).flatten().is_some() {
            focus_soon(FOCUS_FALLBACKS);
        }
    };
    Effect::new(move || {
        drop(sea.game());
        // A control that names its own successor passes the focus on in the next frame, so this waits for one more.
        request_animation_frame(move || request_animation_frame(pass_on_if_gone));
    });
}
