//! The card beside the board, with the pattern's own words.

use kletka::life::Caption;
use leptos::prelude::*;

use crate::{
    life::{
        state::{Layout, Reader, Session},
        words,
    },
    text::{Say, life::labels as t, live},
    widgets::Button,
};

/// The card shows so many bytes of the comments.
const MOST_SHOWN: usize = 30_000;

/// Whether a caption needs a card. A name alone is written on the board.
pub fn has_words(caption: &Caption) -> bool {
    !caption.author().is_empty() || caption.has_prose() || caption.script().mistake.is_some()
}

#[component]
pub fn PatternCard(session: Session, layout: Layout, reader: Reader) -> impl IntoView {
    let name = move || {
        Some(session.caption().name().to_owned())
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| t::UNNAMED.get())
    };
    let prose = move || {
        let prose = session.caption().prose();
        if prose.len() > MOST_SHOWN {
            prose[..prose.floor_char_boundary(MOST_SHOWN)].to_owned() + &t::GOES_ON_UNDER_MORE.get()
        } else {
            prose
        }
    };
    let mistake = move || {
        session.caption().script().mistake.as_ref().map(|mistake| words::mistake(mistake, None).get())
    };
    view! {
        <section class="pattern-card" aria-label=t::ABOUT_THE_PATTERN tabindex="0">
            <Button
                label=t::CLOSE_THE_CARD
                icon="close"
                class="bare link"
                press=move || layout.show_card(false)
            />
            <h2 data-testid="name" prop:textContent=live(name)></h2>
            <p
                class="author"
                data-testid="author"
                prop:textContent=live(move || session.caption().author().to_owned())
            ></p>
            <OtherPatterns reader />
            <p class="mistake" prop:textContent=live(mistake)></p>
            <p class="prose" data-testid="prose" prop:textContent=live(prose)></p>
        </section>
    }
}

/// The list of the patterns that came in one paste, one zip or one choice of files.
#[component]
fn OtherPatterns(reader: Reader) -> impl IntoView {
    let collection = Memo::new(move |_| reader.collection());
    let names = Memo::new(move |_| collection.get().map(|collection| collection.names).unwrap_or_default());
    let option = move |(place, name): (usize, String)| {
        let name = if name.is_empty() { t::NUMBERED.with(&[&(place + 1)]).get() } else { name };
        let label = t::IN_A_LIST.with(&[&(place + 1), &names.read().len(), &name]).get();
        let is_chosen =
            move || collection.read().as_ref().is_some_and(|collection| collection.chosen == place);
        view! { <option value=place.to_string() prop:selected=is_chosen prop:textContent=label></option> }
    };
    view! {
        <select
            hidden=move || names.read().is_empty()
            aria-label=t::OTHER_PATTERNS
            on:change=move |event| {
                reader.open_from_the_collection(event_target_value(&event).parse().unwrap_or(0))
            }
        >
            {move || names.get().into_iter().enumerate().map(option).collect_view()}
        </select>
    }
}
