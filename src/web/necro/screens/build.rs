//! The upgrades that have been taken, and what they add up to.

use kletka::necro::{Stat, World};
use leptos::prelude::*;

use super::list::{Item, List};
use crate::{
    necro::{
        art::Picture,
        state::Necro,
        words::{self, Entry},
    },
    text::{Say, live, necro as t},
    widgets::{Button, Dialog},
};

/// The stats that the pause screen has room for.
const MAIN_STATS: &[Stat] =
    &[Stat::Health, Stat::ManaPerSecond, Stat::HordeCap, Stat::ZombieHealth, Stat::Bite];

/// Each upgrade once, as it is at its rank.
fn entries(world: &World) -> Vec<(Entry, usize)> {
    let entry = |(upgrade, rank)| (words::upgrade(world.rules, upgrade, rank), rank);
    world.upgrades.ranked().map(entry).collect()
}

/// The rules that the necromancer, the curses and the day's twist have changed.
fn quirks(world: &World) -> Vec<Item> {
    let own = world.rules.hero(world.terms.hero).quirks.len();
    let portrait = format!("#{}-front", words::hero(world.terms.hero).art);
    let item = |(place, row)| Item {
        href: if place < own { portrait.clone() } else { "#up-curse".to_owned() },
        name: None,
        sentences: vec![words::quirk(world.rules, row)],
    };
    world.rules.quirks(world.terms).enumerate().map(item).collect()
}

#[component]
pub fn Taken(necro: Necro) -> impl IntoView {
    let picture = |(Entry { art, name, about }, rank): (Entry, usize)| {
        let label = live(move || format!("{}. {}", t::RANK.with(&[&name, &rank]).get(), about.get()));
        view! {
            <span role="img" aria-label=label title=label data-rank=(rank > 1).then(|| rank.to_string())>
                <Picture href=format!("#up-{art}") />
            </span>
        }
    };
    view! {
        <div class="taken" data-testid="upgrades">
            {necro.world(entries).into_iter().map(picture).collect_view()}
        </div>
    }
}

/// The main totals, and a button for the whole build.
#[component]
pub fn Build(necro: Necro) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let items = move || {
        let item = |(entry, rank): (Entry, usize)| {
            let name = t::RANK.with(&[&entry.name, &rank]);
            Item { name: Some(name), ..Item::of_card(entry) }
        };
        necro.world(entries).into_iter().map(item).collect::<Vec<_>>()
    };
    view! {
        <Taken necro />
        <div class="row build">
            <Totals necro stats=MAIN_STATS />
            <Button label=t::WHOLE_BUILD class="link" press=move || is_open.set(true) />
        </div>
        <Dialog open=is_open title=t::WHOLE_BUILD class="wide">
            <Totals necro stats=Stat::ALL />
            <List items=items() />
            <List title=t::RULES_OF_THIS_RUN items=necro.world(quirks) />
        </Dialog>
    }
}

#[component]
fn Totals(necro: Necro, stats: &'static [Stat]) -> impl IntoView {
    let total = |&stat: &Stat| {
        view! {
            <div>
                <dt>{words::stat(stat)}</dt>
                <dd>{necro.world(|world| world.stat(stat)).to_string()}</dd>
            </div>
        }
    };
    view! { <dl class="totals">{stats.iter().map(total).collect_view()}</dl> }
}
