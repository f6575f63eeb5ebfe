//! The cry that is written over a board when a ship goes down there.

use kletka::sea::Wreck;
use leptos::prelude::*;

use crate::{browser::clock::Clock, sea::words, text::Say};

const SHOWN_MS: u32 = 2200;

/// The cry is for the eye alone, since the lower message block announces the sinking. It stands at the top of the
/// board, unless the ship does.
#[component]
pub fn SinkingCry(wrecks: Memo<Vec<Wreck>>, is_own: bool) -> impl IntoView {
    let latest = RwSignal::new(None::<Wreck>);
    let clock = Clock::new();
    Effect::new(move |earlier: Option<usize>| {
        let wrecks = wrecks.read();
        if earlier.is_some_and(|earlier| earlier < wrecks.len()) {
            latest.set(wrecks.last().copied());
            clock.after(SHOWN_MS, move || latest.set(None));
        }
        wrecks.len()
    });
    move || {
        let wreck = latest.get()?;
        let is_low = wreck.decks.cells().any(|deck| deck.row() < 3);
        Some(view! {
            <p
                class="cry"
                class:low=is_low
                class:loss=is_own
                aria-hidden="true"
                prop:textContent=words::cry(wreck, is_own).get()
            ></p>
        })
    }
}
