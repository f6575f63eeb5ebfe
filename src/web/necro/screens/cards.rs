//! What the cards of a choice say.

use kletka::necro::Upgrade;
use leptos::prelude::*;

use crate::{
    necro::{
        art::Picture,
        state::Necro,
        words::{self, Entry},
    },
    text::{Phrase, Say, live, necro as t},
};

#[component]
pub fn UpgradeCard(necro: Necro, upgrade: Upgrade) -> impl IntoView {
    necro.world(|world| {
        let rank = world.upgrades.rank(upgrade) + 1;
        let entry = words::upgrade(world.rules, upgrade, rank);
        let figures =
            world.changes(upgrade).into_iter().map(|change| words::change(upgrade, change)).collect();
        let build = t::BUILD.with(&[&words::build(world.rules.upgrades.build_of(upgrade)?)]);
        let footnote = if rank == 1 { build } else { t::RANK.with(&[&build, &rank]) };
        Some(view! { <Face entry figures footnote /> })
    })
}

#[component]
fn Face(entry: Entry, figures: Vec<Phrase>, footnote: Phrase) -> impl IntoView {
    let Entry { art, name, about } = entry;
    let line = |words: Phrase| view! { <span prop:textContent=live(move || words.get())></span> };
    view! {
        <Picture href=format!("#up-{art}") />
        <b>{name}</b>
        {line(about)}
        <span class="changes">{figures.into_iter().map(line).collect_view()}</span>
        <small>{line(footnote)}</small>
    }
}
