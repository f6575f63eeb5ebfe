//! A graph of the decks that each side had found after each of its shots.

use kletka::sea::Side;
use leptos::prelude::*;

use crate::{
    sea::{state::Sea, words},
    text::{Say, live, sea as t},
};

/// `side` is drawn in ink, with a line at its shot number `step`, and the other side in pencil.
#[component]
pub fn Race(sea: Sea, side: Signal<Side>, step: Signal<usize>) -> impl IntoView {
    let decks = untrack(|| sea.game().ruleset().decks());
    let race = move |side: Side| sea.game().table().log().map(|log| log.race(side)).unwrap_or_default();
    let length = move || Side::BOTH.map(|side| race(side).len()).into_iter().max().unwrap_or(0).max(1);
    let line = move |side: Side| {
        let heights = race(side).into_iter().map(|found| decks.saturating_sub(found));
        heights.fold(format!("M0 {decks}"), |path, height| format!("{path}l1 0V{height}"))
    };
    let key = move |side: Side| {
        let race = race(side);
        let found = race.last().copied().unwrap_or(0);
        (!race.is_empty())
            .then(|| t::RACE_OF.with(&[&words::name(&sea.game(), side), &found, &race.len()]).get())
    };
    view! {
        <figure class="race">
            <svg
                viewBox=move || format!("0 0 {} {decks}", length())
                preserveAspectRatio="none"
                role="img"
                aria-label=t::RACE
            >
                <path class="pen pencil" d=move || line(side.get().other()) />
                <path class="pen" d=move || line(side.get()) />
                <path class="pen red" d=move || format!("M{} 0v{decks}", step.get() + 1) />
            </svg>
            <figcaption>
                <span prop:textContent=live(move || key(side.get()))></span>
                <span prop:textContent=live(move || key(side.get().other()))></span>
            </figcaption>
        </figure>
    }
}
