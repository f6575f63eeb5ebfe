//! What has just been earned, and the feats that are nearest to being done.

use kletka::necro::ruleset::{Feat, Prize};
use leptos::prelude::*;

use super::{
    book::Book,
    list::{Item, List},
};
use crate::{
    necro::{
        art::Picture,
        state::Necro,
        words::{self, Award},
    },
    text::{Phrase, Say, live, necro::feats as t},
    widgets::Dialog,
};

/// The line of new prizes shows so many pictures.
const PICTURED: usize = 4;

/// A press on the line says what each prize does.
#[component]
pub fn NewPrizes(necro: Necro) -> impl IntoView {
    let prizes = Memo::new(move |_| necro.profile().unannounced().to_vec());
    let is_reading = RwSignal::new(false);
    let picture = |&prize: &Prize| view! { <Picture href=words::award(prize).href /> };
    let item = |&prize: &Prize| {
        let Award { href, label, about, .. } = words::award(prize);
        let hint = if let Prize::Upgrade(_) = prize { t::ON_THE_CARDS } else { t::ON_THE_START_SCREEN };
        Item { href, name: Some(label), sentences: vec![about, hint.into()] }
    };
    let items = move || words::by_weight(&prizes.read_untracked()).iter().map(item).collect::<Vec<_>>();
    view! {
        <button
            type="button"
            class="earned"
            hidden=move || prizes.read().is_empty()
            on:click=move |_| is_reading.set(true)
        >
            {move || words::by_weight(&prizes.read()).iter().take(PICTURED).map(picture).collect_view()}
            <span prop:textContent=live(move || {
                words::newly_earned(&prizes.read()).map(|news| news.get())
            })></span>
        </button>
        <Dialog open=is_reading title=t::NEW_PRIZES class="wide">
            <List items=items() />
        </Dialog>
    }
}

/// Each feat opens the book.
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
