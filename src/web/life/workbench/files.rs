//! Opening, saving and sharing.

use kletka::life::formats::Format;
use leptos::prelude::*;

use crate::{
    browser::effect,
    life::state::{Inquiry, Life},
    text::life::{self as t, workbench as w},
    widgets::{Button, FileButton},
};

#[component]
pub fn Files(life: Life, inquiry: Inquiry) -> impl IntoView {
    let format = RwSignal::new(0);
    let link = RwSignal::new(None);
    // A link that is on show must be that of the board on show.
    effect(move || {
        life.track_game();
        link.maybe_update(|link| link.take().is_some());
    });
    view! {
        <div class="row group">
            <FileButton label=t::OPEN open=move |file| life.open_file(file) />
            <Button label=t::SHARE icon="share" press=move || life.share(link) />
        </div>
        <div class="row">
            <Button label=t::SAVE icon="save" press=move || life.save(Format::ALL[format.get()]) />
            <select
                aria-label=t::FORMAT
                on:change=move |event| format.set(event_target_value(&event).parse().unwrap_or(0))
            >
                <option value="0">"RLE"</option>
                <option value="1">{t::PLAINTEXT}</option>
                <option value="2">"Macrocell"</option>
            </select>
        </div>
        <div class="row">
            <Button label=w::COPY_APGCODE press=move || inquiry.copy_apgcode() />
        </div>
        {move || link.get().map(|link| view! { <input readonly aria-label=t::LINK prop:value=link /> })}
    }
}
