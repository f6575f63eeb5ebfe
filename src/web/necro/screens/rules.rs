//! Necromancer's rules, with a picture of each thing. Every number comes from the ruleset.

use kletka::necro::{Bonus, Build, Kind, Ruleset, SECOND, Spell};
use leptos::prelude::*;

use crate::{
    necro::{
        art::Picture,
        words::{self, Entry},
    },
    text::{Phrase, Say, Text, live, necro as t, site},
    widgets::{KeyTable, Section},
};

const RULES: &Ruleset = Ruleset::CURRENT;

const KEYS: [(&str, Text); 10] = [
    ("← ↑ ↓ → W A S D", t::KEY_MOVE),
    ("Space", t::CAST),
    ("E", t::HEAL),
    ("Q", t::CHARGE),
    ("R", t::BURST),
    ("F", t::GRAVE_STEP),
    ("1 2 3", t::KEY_CHOOSE),
    ("P", t::PAUSE),
    ("V", site::FULL_SCREEN),
    ("F9 F10", t::KEY_SAVE),
];

/// A picture, and what is said beside it.
struct Item {
    href: String,
    name: Option<Text>,
    sentences: Vec<Phrase>,
}

#[component]
pub fn Rules() -> impl IntoView {
    view! {
        <h3>{t::THE_FIGHT}</h3>
        <p prop:textContent=live(|| {
            t::RULES_RUN.with(&[&RULES.run.nights.len(), &(RULES.run.night_time / SECOND)]).get()
        })></p>
        <p>{t::RULES_MARKS}</p>
        {list(None, basics())}
        {list(Some(t::SPELLS), Spell::ALL.map(spell).into())}
        {list(
            Some(t::ENEMIES),
            RULES.pods.troops.iter().copied().chain([Kind::Captain, Kind::Beacon]).map(alien).collect(),
        )}
        {list(Some(t::BONUSES), Bonus::ALL.map(bonus).into())}
        <h3>{t::UPGRADES}</h3>
        {Build::ALL.map(|build| list(Some(words::build(build)), upgrades(build)))}
        <KeyTable keys=&KEYS />
        <Section title=t::OTHER_CONTROLS paragraphs=&[t::BY_HOLDING, t::BY_MOUSE, t::BY_TOUCH, t::BY_GAMEPAD] />
    }
}

fn list(title: Option<Text>, items: Vec<Item>) -> impl IntoView {
    let item = |Item { href, name, sentences }| {
        let text = move || sentences.iter().map(Say::get).collect::<Vec<_>>().join(" ");
        view! {
            <li>
                <Picture href />
                <p>{name.map(|name| view! { <b>{name}</b> })} <span prop:textContent=live(text)></span></p>
            </li>
        }
    };
    view! {
        {title.map(|title| view! { <h3>{title}</h3> })}
        <ul class="bestiary">{items.into_iter().map(item).collect_view()}</ul>
    }
}

fn basics() -> Vec<Item> {
    let Ruleset { player, souls, .. } = RULES;
    let zombie = RULES.zombie(Kind::Villager);
    let item = |href: &str, sentence| Item { href: href.to_owned(), name: None, sentences: vec![sentence] };
    vec![
        item(
            "#necromancer-front",
            t::ABOUT_NECROMANCER.with(&[&player.health, &player.mana, &(SECOND / player.mana_period)]),
        ),
        item(
            "#raised-villager-front",
            t::ABOUT_ZOMBIE.with(&[&zombie.health, &zombie.damage, &RULES.horde.cap, &RULES.run.cap_growth]),
        ),
        item("#grave", t::ABOUT_CORPSE.with(&[&(RULES.corpse_time / SECOND)])),
        item("#soul", t::ABOUT_SOUL.with(&[&souls.reach, &souls.mana])),
    ]
}

fn spell(spell: Spell) -> Item {
    let Entry { art, name, about } = words::spell(RULES, spell);
    let stats = RULES.spell(spell);
    let reach = if spell == Spell::Heal {
        t::WITHOUT_A_ZOMBIE.with(&[&(stats.power / 2)])
    } else {
        t::REACHES.with(&[&stats.range])
    };
    let price = if stats.cost > 0 {
        t::COSTS.with(&[&stats.cost])
    } else {
        t::EVERY.with(&[&(stats.cooldown / SECOND)])
    };
    Item { href: format!("#i-{art}"), name: Some(name), sentences: vec![about, reach, price] }
}

fn alien(kind: Kind) -> Item {
    let Entry { art, name, about } = words::kind(kind);
    let stats = RULES.alien(kind);
    let href = if kind.is_machine() { format!("#{art}") } else { format!("#{art}-front") };
    Item {
        href,
        name: Some(name),
        sentences: vec![about, t::ALIEN_NUMBERS.with(&[&stats.health, &stats.damage])],
    }
}

fn bonus(bonus: Bonus) -> Item {
    let Entry { art, about, .. } = words::bonus(RULES, bonus);
    Item { href: format!("#{art}"), name: None, sentences: vec![about] }
}

fn upgrades(build: Build) -> Vec<Item> {
    let item = |Entry { art, name, about }| Item {
        href: format!("#up-{art}"),
        name: Some(name),
        sentences: vec![about],
    };
    RULES
        .upgrades
        .all()
        .filter(|row| row.build == build)
        .map(|row| item(words::upgrade(RULES, row.upgrade, 0)))
        .collect()
}
