//! Listeners on the window, behind one concrete type. leptos-use is compiled anew for each type of event otherwise.

use leptos::{
    ev::{Custom, EventDescriptor},
    prelude::*,
};
use leptos_use::{UseEventListenerOptions, use_event_listener_with_options};
use wasm_bindgen::JsCast;
use web_sys::Event;

/// Listens for as long as the component lives.
pub fn on_window<E: EventDescriptor<EventType: JsCast> + 'static>(
    event: E,
    mut handle: impl FnMut(E::EventType) + 'static,
) {
    listen(&event.name(), false, Box::new(move |event| handle(event.unchecked_into())));
}

/// The same, but ahead of every element on the page.
pub fn on_window_first<E: EventDescriptor<EventType: JsCast> + 'static>(event: E, handle: fn(E::EventType)) {
    listen(&event.name(), true, Box::new(move |event| handle(event.unchecked_into())));
}

fn listen(name: &str, captures: bool, handle: Box<dyn FnMut(Event)>) {
    let options = UseEventListenerOptions::default().capture(captures);
    let _ = use_event_listener_with_options(window(), Custom::<Event>::new(name.to_owned()), handle, options);
}
