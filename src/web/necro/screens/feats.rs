//! The feats that are nearest to being done. Each opens the book.

use kletka::necro::ruleset::Feat;
use leptos::prelude::*;

use super::book::Book;
use crate::{
    necro::{
        art::Picture,
        state::Necro,
        words::{self, Award},
    },
    text::{Phrase, Say, live, necro::feats as t},
    widgets::Dialog,
};

#[component]
pub fn NearestFeats(necro: Necro, count: usize) -> impl IntoView {
    let is_reading = RwSignal::new(false);
    let item = move |feat: &'static Feat| {
        let (task, Award { href, label, about, .. }) = (words::task(feat), words::award(feat.prize));
        let progress = necro.profile().progress(feat);
        let tally = (feat.goal > 1).then(|| t::PROGRESS.with(&[&progress, &feat.goal]));
        let prize = Phrase::joined(tally.into_iter().chain([label]), " → ");
        view! {
            <li style=("--value", (100 * progress / feat.goal).to_string())>
                <button type="button" title=move || about.get() on:click=move |_| is_reading.set(true)>
                    <Picture href />
                    <b prop:textContent=live(move || task.get())></b>
                    <small prop:textContent=live(move || prize.get())></small>
                </button>
            </li>
        }
    };
    let nearest = move || necro.profile().nearest_feats().into_iter().take(count).map(item).collect_view();
    view! {
        <ul class="nearest" aria-label=t::NEAREST>
            {nearest}
        </ul>
        <Dialog open=is_reading title=t::BOOK class="wide">
            <Book necro />
        </Dialog>
    }
}
