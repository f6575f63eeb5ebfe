//! Opening, saving and sharing.

use std::cell::Cell;

use kletka::life::{formats::Format, picture::Picture};
use leptos::prelude::*;

use super::shelf::MyPatterns;
use crate::{
    life::state::{Inquiry, Life},
    text::{
        Text,
        life::{self as t, workbench as w},
    },
    widgets::{Button, FileButton},
};

thread_local! {
    /// The place in the list of the format that was chosen last. It outlasts the panel.
    static FORMAT: Cell<usize> = const { Cell::new(0) };
}

#[component]
pub fn Files(life: Life, inquiry: Inquiry) -> impl IntoView {
    let link = RwSignal::new(None);
    // A link that is on show must be that of the board on show.
    Effect::new(move || {
        life.track_game();
        link.maybe_update(|link| link.take().is_some());
    });
    let save = move |choice: usize| match Format::ALL.get(choice) {
        Some(&format) => life.save(format),
        None => life.save_picture([Picture::Png, Picture::Gif][choice - Format::ALL.len()]),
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
            <FileButton label=t::OPEN multiple=true open=move |files| life.open_files(files) />
            <Button label=t::SHARE icon="share" press=move || life.share(link) />
        </div>
        <div class="row">
            <MyPatterns life />
        </div>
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
            <Button label=w::COPY_RLE press=move || life.copy_rle() />
            <Button label=w::COPY_APGCODE press=move || inquiry.copy_apgcode() />
        </div>
        {move || link.get().map(|link| view! { <input readonly aria-label=t::LINK prop:value=link /> })}
    }
}
