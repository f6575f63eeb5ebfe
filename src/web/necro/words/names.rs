//! The name, the picture and the one line of each thing in the game.

use kletka::necro::{Bonus, Hero, Kind, Quirk, Region, Ruleset, SECOND, Spell, Terms};

use super::upgrades::upgrade;
use crate::{
    necro::art,
    text::{Phrase, Text, necro as t},
};

#[derive(Clone, PartialEq)]
pub struct Entry {
    /// What the drawings in `art/` are named after.
    pub art: &'static str,
    pub name: Text,
    pub about: Phrase,
}

pub fn kind(kind: Kind) -> Entry {
    let (name, about) = match kind {
        Kind::Skitter => (t::SKITTER, t::ABOUT_SKITTER),
        Kind::Shooter => (t::SHOOTER, t::ABOUT_SHOOTER),
        Kind::Warden => (t::WARDEN, t::ABOUT_WARDEN),
        Kind::Mortar => (t::MORTAR, t::ABOUT_MORTAR),
        Kind::Cleaner => (t::CLEANER, t::ABOUT_CLEANER),
        Kind::Abductor => (t::ABDUCTOR, t::ABOUT_ABDUCTOR),
        Kind::Captain => (t::CAPTAIN, t::ABOUT_CAPTAIN),
        Kind::Beacon => (t::BEACON, t::ABOUT_BEACON),
        Kind::Pylon => (t::PYLON, t::ABOUT_PYLON),
        Kind::Hive => (t::HIVE, t::ABOUT_HIVE),
        Kind::Saucer => (t::THE_SAUCER, t::regions::ABOUT_SAUCER),
        Kind::Searchlight => (t::SEARCHLIGHT, t::ABOUT_SEARCHLIGHT),
        Kind::Leaper => (t::regions::LEAPER, t::regions::ABOUT_LEAPER),
        Kind::Bloater => (t::regions::BLOATER, t::regions::ABOUT_BLOATER),
        Kind::Mender => (t::regions::MENDER, t::regions::ABOUT_MENDER),
        Kind::Lancer => (t::regions::LANCER, t::regions::ABOUT_LANCER),
        Kind::Lightning => (t::regions::LIGHTNING, t::regions::ABOUT_LIGHTNING),
        Kind::Bog => (t::regions::BOG, t::regions::ABOUT_BOG),
        Kind::Blizzard => (t::regions::BLIZZARD, t::regions::ABOUT_BLIZZARD),
        Kind::Borer => (t::regions::BORER, t::regions::ABOUT_BORER),
        Kind::Tripod => (t::regions::TRIPOD, t::regions::ABOUT_TRIPOD),
        Kind::Leg => (t::regions::LEG, t::regions::ABOUT_LEG),
        Kind::Hood => (t::regions::HOOD, t::regions::ABOUT_HOOD),
        // The others are never alive.
        Kind::Grunt
        | Kind::Villager
        | Kind::Crawler
        | Kind::Giant
        | Kind::Sapper
        | Kind::Juggernaut
        | Kind::Archer => (t::GRUNT, t::ABOUT_GRUNT),
    };
    Entry { art: art::of_kind(kind).name, name, about: about.into() }
}

pub fn spell(rules: &Ruleset, spell: Spell) -> Entry {
    let (art, name, about) = match spell {
        Spell::Cast => ("bolt", t::CAST, t::ABOUT_CAST),
        Spell::Heal => ("health", t::HEAL, t::ABOUT_HEAL),
        Spell::Charge => ("charge", t::CHARGE, t::ABOUT_CHARGE),
        Spell::Burst => ("burst", t::BURST, t::ABOUT_BURST),
        Spell::GraveStep => ("grave-step", t::GRAVE_STEP, t::ABOUT_GRAVE_STEP),
    };
    Entry { art, name, about: about.with(&[&rules.spell(spell).power]) }
}

pub fn bonus(rules: &Ruleset, bonus: Bonus) -> Entry {
    let stats = &rules.bonuses;
    let (about, number) = match bonus {
        Bonus::Health => (t::BONUS_HEALTH, stats.health),
        Bonus::Mana => (t::BONUS_MANA, stats.mana),
        Bonus::Haste => (t::BONUS_HASTE, stats.time / SECOND),
        Bonus::Frost => (t::BONUS_FROST, stats.time / SECOND),
        Bonus::Harvest => (t::BONUS_HARVEST, stats.harvest_mana),
    };
    Entry { art: art::of_bonus(bonus), name: t::BONUSES, about: about.with(&[&number]) }
}

/// A necromancer's line gives his own rules, and what a run starts with.
pub fn hero(hero: Hero) -> Entry {
    let name = match hero {
        Hero::Necromancer => t::SEXTON,
        Hero::Alchemist => t::ALCHEMIST,
        Hero::Witch => t::WITCH,
        Hero::Drummer => t::DRUMMER,
        Hero::Countess => t::COUNTESS,
        Hero::Reaper => t::REAPER,
    };
    let rules = Ruleset::CURRENT;
    let row = rules.hero(hero);
    let gift = |(known, taken)| match known {
        Spell::Cast => t::STARTS_WITH_UPGRADE.with(&[&upgrade(rules, taken, 1).name]),
        _ => t::STARTS_WITH.with(&[&spell(rules, known).name, &upgrade(rules, taken, 1).name]),
    };
    let sentences = row.quirks.iter().map(|&row| quirk(rules, row)).chain(row.gifts.map(gift));
    Entry { art: art::of_hero(hero).name, name, about: Phrase::joined(sentences, " ") }
}

/// A region's line is that of its hazard.
pub fn region(region: Region) -> Entry {
    let name = match region {
        Region::Graveyard => t::regions::GRAVEYARD,
        Region::Marsh => t::regions::MARSH,
        Region::Abbey => t::regions::ABBEY,
    };
    let hazard = Ruleset::CURRENT.region(region).hazard.as_ref().map(|hazard| kind(hazard.by));
    let about = hazard.map(|hazard| t::NAMED.with(&[&hazard.name, &hazard.about])).unwrap_or_default();
    Entry { art: art::of_region(region), name, about }
}

pub fn twist(terms: Terms) -> Option<Phrase> {
    Ruleset::CURRENT.twist(terms).map(|row| quirk(Ruleset::CURRENT, row))
}

pub fn quirk(rules: &Ruleset, (quirk, power): (Quirk, u16)) -> Phrase {
    let about_spell = |text: Text, which| text.with(&[&power, &spell(rules, which).name]);
    let text = match quirk {
        Quirk::Cost(which) if power == 0 => return about_spell(t::quirks::FREE, which),
        Quirk::Cost(which) => return about_spell(t::quirks::COST, which),
        Quirk::Cooldown(which) => return about_spell(t::quirks::COOLDOWN, which),
        Quirk::Regrowth => t::quirks::REGROWTH,
        Quirk::Rot => t::quirks::ROT,
        Quirk::Strides => t::quirks::STRIDES,
        Quirk::Drum => return t::quirks::DRUM.with(&[&power, &rules.horde.undrummed_percent]),
        Quirk::Blood => t::quirks::BLOOD,
        Quirk::Reaping => t::quirks::REAPING,
        Quirk::CorpseTime => t::quirks::CORPSE_TIME,
        Quirk::Patience => t::quirks::PATIENCE,
        Quirk::Hazards => t::quirks::HAZARDS,
        Quirk::ColdDawn => t::quirks::COLD_DAWN,
        Quirk::SwiftAliens => t::quirks::SWIFT_ALIENS,
        Quirk::HordeCap => t::quirks::HORDE_CAP,
        Quirk::WeakHeal => t::quirks::WEAK_HEAL,
        Quirk::Cards => t::quirks::CARDS,
        Quirk::Price => t::quirks::PRICE,
        Quirk::BossHealth => t::quirks::BOSS_HEALTH,
    };
    text.with(&[&power])
}
