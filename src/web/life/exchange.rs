//! The browser's events that bring a pattern or take one away: the clipboard, a drop, and a link.

use kletka::life::Edit;
use leptos::{ev, prelude::*};
use leptos_use::use_event_listener;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, Event};

use super::state::{Clipboard, Reader, Session};
use crate::browser::{clipboard::text_of, files, keys::is_for_the_game};

pub fn listen(session: Session, reader: Reader, clipboard: Clipboard) {
    _ = use_event_listener(window(), ev::copy, move |event| copy(session, clipboard, &event, Edit::Copy));
    _ = use_event_listener(window(), ev::cut, move |event| copy(session, clipboard, &event, Edit::Cut));
    _ = use_event_listener(window(), ev::paste, move |event| {
        let Some(data) = data_of(session, &event) else { return };
        match files::listed(data.files()) {
            Some(files) => reader.open_files(files),
            None => clipboard.paste(text_of(&data)),
        }
    });
    _ = use_event_listener(window(), ev::dragover, |event| event.prevent_default());
    _ = use_event_listener(window(), ev::drop, move |event| {
        event.prevent_default();
        let Some(data) = event.data_transfer() else { return };
        if let Some(files) = files::listed(data.files()) {
            reader.open_files(files);
        } else if let Some(text) = text_of(&data) {
            clipboard.open_dropped(text);
        }
    });
}

pub fn follow_links(reader: Reader) {
    _ = use_event_listener(window(), ev::hashchange, move |_| reader.open_link());
    Effect::new(move || untrack(|| reader.open_link()));
}

/// In a text field or a battle, the clipboard is left to the browser.
fn data_of(session: Session, event: &Event) -> Option<DataTransfer> {
    let is_ours = is_for_the_game(event) && !session.in_battle();
    event.unchecked_ref::<ClipboardEvent>().clipboard_data().filter(|_| is_ours)
}

fn copy(session: Session, clipboard: Clipboard, event: &Event, edit: Edit) {
    if let Some(data) = data_of(session, event) {
        clipboard.copy(edit, |text| {
            event.prevent_default();
            data.set_data("text/plain", text).is_ok()
        });
    }
}
