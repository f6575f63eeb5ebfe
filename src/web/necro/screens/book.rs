//! The book: the feats, the aliens met, the evolutions, the curses and the last runs.

use kletka::necro::{
    Kind, Outcome, Profile, Ruleset,
    ruleset::{Evolution, Feat, Prize},
};
use leptos::prelude::*;

use super::{
    list::{Item, List},
    rules,
};
use crate::{
    necro::{
        art::Picture,
        state::Necro,
        words::{self, Award},
    },
    text::{
        Phrase, Say, Text, live,
        necro::{self, feats as t, quirks},
    },
    widgets::Choice,
};

const RULES: &Ruleset = Ruleset::CURRENT;
const PAGES: &[Text] = &[t::FEATS, necro::ENEMIES, necro::EVOLUTIONS, quirks::CURSES, t::RUNS_PAGE];

#[component]
pub fn Book(necro: Necro) -> impl IntoView {
    let page = RwSignal::new(0);
    let content = move || {
        let profile = necro.profile();
        let (line, items) = match page.get() {
            0 => feats(&profile),
            1 => (Phrase::default(), aliens(&profile)),
            2 => (
                necro::RULES_EVOLUTIONS.into(),
                RULES.upgrades.evolutions.iter().map(|row| evolution(&profile, row)).collect(),
            ),
            3 => (quirks::ABOUT_CURSES.into(), curses(&profile)),
            _ => return view! { <Runs runs=profile.runs().to_vec() /> }.into_any(),
        };
        view! {
            <p prop:textContent=live(move || line.get())></p>
            <List items />
        }
        .into_any()
    };
    view! {
        <div class="book">
            <Choice
                label=t::PAGE
                options=PAGES
                chosen=move || page.get()
                choose=move |index: usize| page.set(index)
            />
            {content}
        </div>
    }
}

/// The feats that can be worked on come first, then those that cannot yet, and then those that are done.
fn feats(profile: &Profile) -> (Phrase, Vec<Item>) {
    let nearest = profile.nearest_feats();
    let (done, mut undone): (Vec<_>, Vec<_>) = RULES.feats.iter().partition(|feat| profile.has(feat.prize));
    undone.sort_by_key(|feat| nearest.iter().position(|near| near.prize == feat.prize).unwrap_or(usize::MAX));
    let item = |feat: &&Feat| {
        let Award { href, label, about, .. } = words::award(feat.prize);
        let progress = t::PROGRESS.with(&[&profile.progress(feat), &feat.goal]);
        let state =
            if profile.has(feat.prize) { t::IS_DONE.into() } else { necro::SENTENCE.with(&[&progress]) };
        Item {
            href,
            name: Some(words::task(feat)),
            sentences: vec![state, necro::SENTENCE.with(&[&label]), about],
        }
    };
    (t::FEATS_DONE.with(&[&done.len(), &RULES.feats.len()]), undone.iter().chain(&done).map(item).collect())
}

fn aliens(profile: &Profile) -> Vec<Item> {
    let mut kinds = Vec::new();
    let troops = RULES.regions.iter().flat_map(|region| region.troops).copied();
    let bosses = RULES.regions.iter().map(|region| region.boss.kind());
    for kind in troops.chain([Kind::Captain, Kind::Beacon, Kind::Hive]).chain(bosses) {
        if !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    let unknown = || Item { href: "#up-unknown".to_owned(), name: None, sentences: vec![t::NOT_MET.into()] };
    kinds
        .into_iter()
        .map(|kind| if profile.deeds().has_met(kind) { rules::alien(kind) } else { unknown() })
        .collect()
}

fn evolution(profile: &Profile, row: &Evolution) -> Item {
    let mut item = rules::evolution(row);
    item.sentences.extend(profile.deeds().has_made(row.upgrade).then(|| t::IS_MADE.into()));
    item
}

fn curses(profile: &Profile) -> Vec<Item> {
    let item = |curse: u8| {
        let Award { href, name, about, .. } = words::award(Prize::Curse(curse));
        let href = if profile.has(Prize::Curse(curse)) { href } else { "#up-unknown".to_owned() };
        Item { href, name: Some(name), sentences: vec![about] }
    };
    (1..=RULES.curses.len() as u8).map(item).collect()
}

#[component]
fn Runs(runs: Vec<Outcome>) -> impl IntoView {
    let run = |&outcome: &Outcome| {
        let picture = |upgrade| {
            let entry = words::upgrade(RULES, upgrade, 1);
            view! {
                <span role="img" aria-label=entry.name title=entry.name>
                    <Picture href=format!("#up-{}", entry.art) />
                </span>
            }
        };
        let taken = RULES.upgrades.everything().filter(|&upgrade| outcome.upgrades.contains(upgrade));
        view! {
            <li>
                <b prop:textContent=live(move || words::title(outcome.setup))></b>
                <p prop:textContent=live(move || words::summary(outcome).get())></p>
                <div class="taken">{taken.map(picture).collect_view()}</div>
            </li>
        }
    };
    view! {
        <p hidden=!runs.is_empty()>{t::NO_RUNS}</p>
        <ol class="runs">{runs.iter().rev().map(run).collect_view()}</ol>
    }
}
