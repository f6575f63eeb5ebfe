//! Keys by their place on the keyboard, so that every layout works.

use leptos::{ev, prelude::*};
use leptos_use::use_event_listener;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

/// Whether the event's target is, or lies within, something that `selector` matches.
pub fn is_within(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

/// Typing in a field and reading a dialog are no part of a game.
pub fn is_for_the_game(event: &Event) -> bool {
    !is_within(event, "input, select, textarea, dialog")
}

/// The key's code, after `Ctrl+` if Ctrl or Meta is down. Nothing with Alt is ours.
fn chord(event: &KeyboardEvent) -> Option<String> {
    let prefix = if event.ctrl_key() || event.meta_key() { "Ctrl+" } else { "" };
    (!event.alt_key() && is_for_the_game(event)).then(|| [prefix, &event.code()].concat())
}

/// Offers the key to `take`, and keeps it from the browser if it is taken.
pub fn offer(event: &KeyboardEvent, take: &dyn Fn(&str, &KeyboardEvent) -> bool) {
    if !event.default_prevented() && chord(event).is_some_and(|chord| take(&chord, event)) {
        event.prevent_default();
    }
}

pub fn on_key_down(take: impl Fn(&str, &KeyboardEvent) -> bool + 'static) {
    on_window(ev::keydown, move |event| offer(&event, &take));
}

/// Listens for as long as the component lives.
pub fn on_window<E>(event: E, handle: impl FnMut(E::EventType) + 'static)
where
    E: ev::EventDescriptor + 'static,
{
    let _ = use_event_listener(window(), event, Box::new(handle) as Box<dyn FnMut(E::EventType)>);
}

/// The step right and down that an arrow key asks for.
pub fn arrow(code: &str) -> Option<(i32, i32)> {
    match code {
        "ArrowUp" => Some((0, -1)),
        "ArrowRight" => Some((1, 0)),
        "ArrowDown" => Some((0, 1)),
        "ArrowLeft" => Some((-1, 0)),
        _ => None,
    }
}

/// The same for W, A, S and D.
pub fn wasd(code: &str) -> Option<(i32, i32)> {
    match code {
        "KeyW" => arrow("ArrowUp"),
        "KeyD" => arrow("ArrowRight"),
        "KeyS" => arrow("ArrowDown"),
        "KeyA" => arrow("ArrowLeft"),
        _ => None,
    }
}

/// Moves the keyboard's focus once the page has been redrawn, as the control that had it may be gone by then.
pub fn focus_soon(selector: &'static str) {
    request_animation_frame(move || {
        if let Ok(Some(element)) = document().query_selector(selector) {
            let _ = element.unchecked_into::<web_sys::HtmlElement>().focus();
        }
    });
}
