//! What the cards of a choice say.

use kletka::necro::{NightCard, Upgrade};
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
        let footnote = match world.rules.upgrades.build_of(upgrade) {
            Some(build) if rank == 1 => t::BUILD.with(&[&words::build(build)]),
            Some(build) => t::RANK.with(&[&t::BUILD.with(&[&words::build(build)]), &rank]),
            None => words::recipe(world.rules.upgrades.evolution(upgrade)?),
        };
        let prospect = words::way_to_evolution(world, upgrade);
        Some(view! { <Face entry figures prospect footnote /> })
    })
}

#[component]
pub fn DawnCard(necro: Necro, place: u8) -> impl IntoView {
    necro.world(|world| {
        let NightCard { goal, first_kind, second_kind, reward } =
            *world.course.offer.get(usize::from(place))?;
        let entry = words::goal(world.rules, goal);
        let figures = vec![words::demand(world.rules, goal)];
        let prospect = Some(words::reward(world.rules, reward));
        let footnote =
            t::nights::ALIENS.with(&[&words::kind(first_kind).name, &words::kind(second_kind).name]);
        Some(view! { <Face entry figures prospect footnote /> })
    })
}

/// The prospect is what the card leads to: a drawing and a line.
#[component]
fn Face(
    entry: Entry,
    figures: Vec<Phrase>,
    prospect: Option<(&'static str, Phrase)>,
    footnote: Phrase,
) -> impl IntoView {
    let Entry { art, name, about } = entry;
    let line = |words: Phrase| view! { <span prop:textContent=live(move || words.get())></span> };
    view! {
        <Picture href=format!("#up-{art}") />
        <b>{name}</b>
        {line(about)}
        <span class="changes">{figures.into_iter().map(line).collect_view()}</span>
        <small>
            {prospect
                .map(|(art, words)| {
                    view! {
                        <span class="prospect">
                            <Picture href=format!("#up-{art}") />
                            {line(words)}
                        </span>
                    }
                })} {line(footnote)}
        </small>
    }
}
