//! Necromancer's rules, with a picture of each thing. Every number comes from the ruleset.

use kletka::necro::{Bonus, Build, Kind, Ruleset, SECOND, Spell, ruleset::Evolution};
use leptos::prelude::*;

use super::list::{Item, List};
use crate::{
    necro::words::{self, Entry},
    text::{Say, Text, live, necro as t, site},
    widgets::{KeyTable, Section},
};

const RULES: &Ruleset = Ruleset::CURRENT;

const KEYS: [(&str, Text); 11] = [
    ("← ↑ ↓ → W A S D", t::KEY_MOVE),
    ("Space", t::CAST),
    ("E", t::HEAL),
    ("Q", t::CHARGE),
    ("R", t::BURST),
    ("F", t::GRAVE_STEP),
    ("1 2 3", t::KEY_CHOOSE),
    ("4 5", t::KEY_REROLL),
    ("P", t::PAUSE),
    ("V", site::FULL_SCREEN),
    ("F9 F10", t::KEY_SAVE),
];

#[component]
pub fn Rules() -> impl IntoView {
    view! {
        <h3>{t::THE_FIGHT}</h3>
        <p prop:textContent=live(|| {
            t::RULES_RUN.with(&[&RULES.run.nights.len(), &(RULES.run.night_time / SECOND)]).get()
        })></p>
        <p>{t::RULES_MARKS}</p>
        <p>
            <b>{t::SEARCHLIGHT}</b>
            " "
            {t::ABOUT_SEARCHLIGHT}
        </p>
        <List items=basics() />
        <List title=t::SPELLS items=Spell::ALL.map(spell) />
        <List title=t::ENEMIES items=aliens() />
        <List
            title=t::regions::REGIONS
            items=Vec::from_iter(RULES.regions.iter().map(|row| Item::of_card(words::region(row.region))))
        />
        <List title=t::BONUSES items=Bonus::ALL.map(bonus) />
        <h3>{t::UPGRADES}</h3>
        <p prop:textContent=live(|| {
            t::RULES_CHOICES.with(&[&RULES.upgrades.rerolls, &RULES.upgrades.skips]).get()
        })></p>
        <p>{t::RULES_EVOLUTIONS}</p>
        {Build::ALL.map(|build| view! { <List title=words::build(build) items=upgrades(build) /> })}
        <List title=t::EVOLUTIONS items=Vec::from_iter(RULES.upgrades.evolutions.iter().map(evolution)) />
        <KeyTable keys=&KEYS />
        <Section
            title=t::OTHER_CONTROLS
            paragraphs=&[t::BY_HOLDING, t::BY_MOUSE, t::BY_TOUCH, t::BY_GAMEPAD]
        />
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
    Item { href: format!("#i-{art}"), name: Some(name.into()), sentences: vec![about, reach, price] }
}

fn aliens() -> Vec<Item> {
    RULES.regions[0]
        .troops
        .iter()
        .copied()
        .chain([Kind::Captain, Kind::Beacon, Kind::Hive])
        .map(alien)
        .collect()
}

pub fn alien(kind: Kind) -> Item {
    let Entry { art, name, about } = words::kind(kind);
    let stats = RULES.alien(kind);
    let is_boss = RULES.regions.iter().any(|region| region.boss.kind() == kind);
    let href = match kind {
        _ if is_boss => format!("#raised-{art}-front"),
        _ if kind.is_machine() => format!("#{art}"),
        _ => format!("#{art}-front"),
    };
    let numbers = (!is_boss).then(|| t::ALIEN_NUMBERS.with(&[&stats.health, &stats.damage]));
    Item { href, name: Some(name.into()), sentences: [about].into_iter().chain(numbers).collect() }
}

fn bonus(bonus: Bonus) -> Item {
    let Entry { art, about, .. } = words::bonus(RULES, bonus);
    Item { href: format!("#{art}"), name: None, sentences: vec![about] }
}

fn upgrades(build: Build) -> Vec<Item> {
    RULES
        .upgrades
        .all()
        .filter(|row| row.build == build)
        .map(|row| Item::of_card(words::upgrade(RULES, row.upgrade, 1)))
        .collect()
}

pub fn evolution(row: &Evolution) -> Item {
    let mut item = Item::of_card(words::upgrade(RULES, row.upgrade, 1));
    item.sentences.push(t::SENTENCE.with(&[&words::recipe(row)]));
    item
}
