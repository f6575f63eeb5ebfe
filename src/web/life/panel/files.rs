//! Saving and copying.

use std::cell::Cell;

use kletka::life::{formats::Format, picture::Picture};
use leptos::prelude::*;

use crate::{
    life::state::{Identifier, Layout, Tab, Writer},
    text::{
        Text,
        life::{self as t, workbench as w},
    },
    widgets::Button,
};

thread_local! {
    /// The place in the list of the format that was chosen last. The choice outlasts the panel.
    static FORMAT: Cell<usize> = const { Cell::new(0) };
}

/// The children stand first.
#[component]
pub fn Files(layout: Layout, writer: Writer, identifier: Identifier, children: Children) -> impl IntoView {
    // The finding says why there is no code, or holds the code if the clipboard refuses it.
    let copy_apgcode = move || {
        identifier.copy_apgcode();
        layout.show_tab(Tab::Study);
    };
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
            <Button label=w::COPY_APGCODE press=copy_apgcode />
        </div>
    }
}
