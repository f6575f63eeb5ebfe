//! The timeline under the board, from the last edit to the furthest generation that has been seen.

use kletka::life::Action;
use leptos::prelude::*;

use crate::{
    life::state::Session,
    text::{Say, life as t, live},
};

/// A longer run is divided into this many places.
const MOST_PLACES: u64 = 1000;

#[component]
pub fn Timeline(session: Session) -> impl IntoView {
    let span = Memo::new(move |_| {
        session.game().sandbox().map_or((0, 0), |sandbox| sandbox.timeline().into_inner())
    });
    let length = move || span.get().1 - span.get().0;
    let places = move || length().min(MOST_PLACES);
    let scaled = |value: u64, to: u64, from: u64| {
        (u128::from(value) * u128::from(to)).div_ceil(from.max(1).into()) as u64
    };

    // A jump is never given up for the next, since a drag would then keep starting workers and show nothing.
    let (wanted, sought) = (RwSignal::new(None), StoredValue::new(None));
    Effect::new(move || {
        let is_free = || session.game().jump().is_none() || session.game().is_running();
        let Some(generation) = wanted.get().filter(|_| is_free()) else { return };
        if sought.write_value().replace(generation) == Some(generation) {
            sought.set_value(None);
            wanted.set(None);
        } else {
            untrack(|| session.act(Action::Seek(generation)));
            wanted.notify();
        }
    });
    let on_input = move |event| {
        let place = event_target_value(&event).parse().unwrap_or(0);
        wanted.set(Some(span.get().0 + scaled(place, length(), places())));
    };
    let generation = Memo::new(move |_| wanted.get().unwrap_or_else(|| session.game().generation()));
    let place = move || {
        let gone = u128::from(generation.get().saturating_sub(span.get().0));
        (gone * u128::from(places()) / u128::from(length().max(1))).to_string()
    };
    view! {
        <div class="timeline">
            <small aria-hidden="true" prop:textContent=live(move || span.get().0.get())></small>
            <input
                type="range"
                min="0"
                max=move || places().to_string()
                disabled=move || length() == 0
                aria-label=t::TIMELINE
                aria-valuetext=move || t::AT_GENERATION.with(&[&generation.get()]).get()
                prop:value=place
                on:input=on_input
            />
            <small aria-hidden="true" prop:textContent=live(move || span.get().1.get())></small>
        </div>
    }
}
