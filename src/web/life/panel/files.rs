//! Opening, saving and sharing.

use std::cell::Cell;

use kletka::life::{formats::Format, picture::Picture};
use leptos::prelude::*;

use crate::{
    life::state::{Identifier, Reader, Session, Writer},
    text::{
        Text,
        life::{self as t, workbench as w},
    },
    widgets::{Button, FileButton},
};

thread_local! {
    /// The place in the list of the format that was chosen last. The choice outlasts the panel.
    static FORMAT: Cell<usize> = const { Cell::new(0) };
}

/// The children stand under Open and Share.
#[component]
pub fn Files(
    session: Session,
    reader: Reader,
    writer: Writer,
    identifier: Identifier,
    children: Children,
) -> impl IntoView {
    let link = RwSignal::new(None);
    // A link that is on show must be of the board on show, so any change of the game takes it away.
    Effect::new(move || {
        drop(session.game());
        link.maybe_update(|link| link.take().is_some());
    });
    let save = move |choice: usize| match Format::ALL.get(choice) {
        Some(&format) => writer.save(format),
        None => writer.save_picture([Picture::Png, Picture::Gif][choice - Format::ALL.len()]),
    };
    let names = [w::RLE, t::PLAINTEXT, w::MACROCELL, w::PNG, w::GIF];
    let option = |(choice, name): (usize, Text)| {
        let is_chosen = choice == FORMAT.get();
        view! {
            <option value=choice.to_string() selected=is_chosen>
                {name}
            </option>
        }
    };
    view! {
        <div class="row group">
            <FileButton label=t::OPEN multiple=true open=move |files| reader.open_files(files) />
            <Button label=t::SHARE icon="share" press=move || writer.share(link) />
        </div>
        <div class="row">{children()}</div>
        <div class="row">
            <Button label=t::SAVE icon="save" press=move || save(FORMAT.get()) />
            <select
                aria-label=t::FORMAT
                on:change=move |event| FORMAT.set(event_target_value(&event).parse().unwrap_or(0))
            >
                {(0..).zip(names).map(option).collect_view()}
            </select>
        </div>
        <div class="row">
            <Button label=w::COPY_RLE press=move || writer.copy_rle() />
            <Button label=w::COPY_APGCODE press=move || identifier.copy_apgcode() />
        </div>
        {move || link.get().map(|link| view! { <input readonly aria-label=t::LINK prop:value=link /> })}
    }
}
