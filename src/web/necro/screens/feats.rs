//! The feats that are nearest to being done.

use kletka::necro::ruleset::Feat;
use leptos::prelude::*;

use crate::{
    necro::{art::Picture, state::Necro, words},
    text::{Say, live, necro::feats as t},
};

const SHOWN: usize = 3;

#[component]
pub fn NearestFeats(necro: Necro) -> impl IntoView {
    let item = move |feat: &'static Feat| {
        let (task, words::Award { href, label, .. }) = (words::task(feat), words::award(feat.prize));
        let progress = necro.profile().progress(feat);
        let count = (feat.goal > 1).then(|| t::PROGRESS.with(&[&progress, &feat.goal]));
        let prize = move || Vec::from_iter(count.iter().chain([&label]).map(Say::get)).join(" → ");
        view! {
            <li style=("--value", (100 * progress / feat.goal).to_string())>
                <Picture href />
                <b prop:textContent=live(move || task.get())></b>
                <small prop:textContent=live(prize)></small>
            </li>
        }
    };
    let nearest = necro.profile().nearest_feats();
    view! {
        <ul class="nearest" aria-label=t::NEAREST>
            {nearest.into_iter().take(SHOWN).map(item).collect_view()}
        </ul>
    }
}
