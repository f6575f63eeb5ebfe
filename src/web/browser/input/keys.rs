//! Keys. Those that move go by their place on the keyboard, and the rest by what is printed on them.

use kletka::input::shortcuts;
use leptos::{ev, prelude::*};
use leptos_use::use_event_listener;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent};

/// The event's target, or the nearest element around it, that `selector` matches.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

pub fn is_within(event: &Event, selector: &str) -> bool {
    closest(event, selector).is_some()
}

/// Typing in a field and reading a dialog are no part of a game.
pub fn is_for_the_game(event: &Event) -> bool {
    !is_within(event, "input:not([type=range]), textarea, dialog")
}

/// The key's name, after `Ctrl+` if Ctrl or Meta is down. Nothing with Alt is ours.
fn chord(event: &KeyboardEvent) -> Option<String> {
    let name = shortcuts::name(&event.key(), &event.code());
    // A slider or a list keeps the keys that work it, and leaves the game the others.
    let works_a_control = is_within(event, "input, select")
        && (arrow(&name).is_some()
            || matches!(&*name, "Home" | "End" | "PageUp" | "PageDown" | "Enter" | "Space"));
    let prefix = if event.ctrl_key() || event.meta_key() { "Ctrl+" } else { "" };
    (!event.alt_key() && is_for_the_game(event) && !works_a_control).then(|| format!("{prefix}{name}"))
}

/// The key's place on the keyboard, such as `KeyW`, unless it is part of a shortcut.
pub fn position(event: &KeyboardEvent) -> String {
    if event.ctrl_key() || event.meta_key() { String::new() } else { event.code() }
}

/// Offers the key to `take`, and keeps it from the browser if it is taken.
pub fn offer(event: &KeyboardEvent, take: impl Fn(&str, &KeyboardEvent) -> bool) {
    if !event.default_prevented() && chord(event).is_some_and(|chord| take(&chord, event)) {
        event.prevent_default();
    }
}

pub fn on_key_down(take: impl Fn(&str, &KeyboardEvent) -> bool + 'static) {
    _ = use_event_listener(window(), ev::keydown, move |event| offer(&event, &take));
}

/// The step right and down that an arrow key asks for.
pub fn arrow(name: &str) -> Option<(i32, i32)> {
    match name {
        "ArrowUp" => Some((0, -1)),
        "ArrowRight" => Some((1, 0)),
        "ArrowDown" => Some((0, 1)),
        "ArrowLeft" => Some((-1, 0)),
        _ => None,
    }
}

/// The step that a key asks for, of those that lie where a US keyboard has W, A, S and D.
pub fn wasd(position: &str) -> Option<(i32, i32)> {
    match position {
        "KeyW" => arrow("ArrowUp"),
        "KeyD" => arrow("ArrowRight"),
        "KeyS" => arrow("ArrowDown"),
        "KeyA" => arrow("ArrowLeft"),
        _ => None,
    }
}

/// Moves the keyboard's focus once the page has been redrawn, as the control that had it may be gone by then.
/// Of selectors with commas between them, the first that matches is taken.
pub fn focus_soon(selectors: &'static str) {
    request_animation_frame(move || {
        if let Some(element) =
            selectors.split(',').find_map(|selector| document().query_selector(selector).ok()?)
        {
            let _ = element.unchecked_into::<HtmlElement>().focus();
        }
    });
}

/// Moves the focus so many places along the visible elements that match, wrapping around. If the focus is on none of
/// them, it goes to the first or the last.
pub fn focus_next(selector: &str, places: i32) -> Option<()> {
    let found = document().query_selector_all(selector).ok()?;
    let elements =
        (0..found.length()).filter_map(|index| found.item(index)).map(JsCast::unchecked_into::<HtmlElement>);
    let shown: Vec<_> = elements.filter(|element| element.offset_width() > 0).collect();
    let focused = document().active_element();
    let place = shown.iter().position(|element| Some(&**element) == focused.as_ref());
    let next = place.map_or(places.min(0), |place| place as i32 + places);
    shown.get(next.checked_rem_euclid(shown.len() as i32)? as usize)?.focus().ok()
}
