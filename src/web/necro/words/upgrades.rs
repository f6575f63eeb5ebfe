//! Upgrades in words: their names and lines, and the figures on their cards.

use kletka::necro::{Build, Change, Ruleset, Stat, Upgrade, World, ruleset::Evolution};

use super::Entry;
use crate::text::{Phrase, Text, necro::upgrades as t};

/// An upgrade's drawing, its name, its line, and the unit of its power.
fn row(upgrade: Upgrade) -> (&'static str, Text, Text, Text) {
    match upgrade {
        Upgrade::Plague => ("plague", t::PLAGUE, t::ABOUT_PLAGUE, t::IN_PERCENT),
        Upgrade::WideRaising => ("wide-raising", t::WIDE_RAISING, t::ABOUT_WIDE_RAISING, t::IN_CELLS),
        Upgrade::Crawlers => ("crawlers", t::CRAWLERS, t::ABOUT_CRAWLERS, t::IN_PERCENT),
        Upgrade::Pack => ("pack", t::PACK, t::ABOUT_PACK, t::IN_DAMAGE),
        Upgrade::Legion => ("legion", t::LEGION, t::ABOUT_LEGION, t::IN_NUMBER),
        Upgrade::Volatile => ("volatile", t::VOLATILE, t::ABOUT_VOLATILE, t::IN_DAMAGE),
        Upgrade::Chain => ("chain", t::CHAIN, t::ABOUT_CHAIN, t::IN_DAMAGE),
        Upgrade::Miasma => ("miasma", t::MIASMA, t::ABOUT_MIASMA, t::IN_DAMAGE),
        Upgrade::FreshGraves => ("fresh-graves", t::FRESH_GRAVES, t::ABOUT_FRESH_GRAVES, t::IN_PERCENT),
        Upgrade::Powder => ("powder", t::POWDER, t::ABOUT_POWDER, t::IN_PERCENT),
        Upgrade::Giant => ("giant", t::GIANT, t::ABOUT_GIANT, t::IN_NUMBER),
        Upgrade::Veterans => ("veterans", t::VETERANS, t::ABOUT_VETERANS, t::IN_KILLS),
        Upgrade::Chosen => ("chosen", t::CHOSEN, t::ABOUT_CHOSEN, t::IN_NUMBER),
        Upgrade::Mirrors => ("mirrors", t::MIRRORS, t::ABOUT_MIRRORS, t::IN_DAMAGE),
        Upgrade::Feast => ("feast", t::FEAST, t::ABOUT_FEAST, t::IN_HEALTH),
        Upgrade::Fork => ("fork", t::FORK, t::ABOUT_FORK, t::IN_NUMBER),
        Upgrade::BloodMagic => ("blood-magic", t::BLOOD_MAGIC, t::ABOUT_BLOOD_MAGIC, t::IN_BLOOD),
        Upgrade::Orbit => ("orbit", t::ORBIT, t::ABOUT_ORBIT, t::IN_NUMBER),
        Upgrade::Furrow => ("furrow", t::FURROW, t::ABOUT_FURROW, t::IN_CELLS),
        Upgrade::Stun => ("stun", t::STUN, t::ABOUT_STUN, t::IN_SECONDS),
        Upgrade::Wellspring => ("wellspring", t::WELLSPRING, t::ABOUT_WELLSPRING, t::IN_MANA),
        Upgrade::OpenEarth => ("open-earth", t::OPEN_EARTH, t::ABOUT_OPEN_EARTH, t::IN_SECONDS),
        Upgrade::Frenzy => ("frenzy", t::FRENZY, t::ABOUT_FRENZY, t::IN_PERCENT),
        Upgrade::Tithe => ("tithe", t::TITHE, t::ABOUT_TITHE, t::IN_MANA),
        Upgrade::Grasp => ("grasp", t::GRASP, t::ABOUT_GRASP, t::IN_PERCENT),
        Upgrade::Bodyguards => ("bodyguards", t::BODYGUARDS, t::ABOUT_BODYGUARDS, t::IN_PERCENT),
        Upgrade::Lodestone => ("lodestone", t::LODESTONE, t::ABOUT_LODESTONE, t::IN_CELLS),
        Upgrade::Barrage => ("barrage", t::BARRAGE, t::ABOUT_BARRAGE, t::IN_NUMBER),
        Upgrade::Shrapnel => ("shrapnel", t::SHRAPNEL, t::ABOUT_SHRAPNEL, t::IN_CELLS),
        Upgrade::Concussion => ("concussion", t::CONCUSSION, t::ABOUT_CONCUSSION, t::IN_PERCENT),
        Upgrade::PartingGift => ("parting-gift", t::PARTING_GIFT, t::ABOUT_PARTING_GIFT, t::IN_DAMAGE),
        Upgrade::Siphon => ("siphon", t::SIPHON, t::ABOUT_SIPHON, t::IN_MANA),
        Upgrade::Bloat => ("bloat", t::BLOAT, t::ABOUT_BLOAT, t::IN_DAMAGE),
        Upgrade::BoneArmour => ("bone-armour", t::BONE_ARMOUR, t::ABOUT_BONE_ARMOUR, t::IN_PERCENT),
        Upgrade::Thorns => ("thorns", t::THORNS, t::ABOUT_THORNS, t::IN_DAMAGE),
        Upgrade::Marksmen => ("marksmen", t::MARKSMEN, t::ABOUT_MARKSMEN, t::IN_PERCENT),
        Upgrade::Executioner => ("executioner", t::EXECUTIONER, t::ABOUT_EXECUTIONER, t::IN_PERCENT),
        Upgrade::Rally => ("rally", t::RALLY, t::ABOUT_RALLY, t::IN_HEALTH),
        Upgrade::Momentum => ("momentum", t::MOMENTUM, t::ABOUT_MOMENTUM, t::IN_PERCENT),
        Upgrade::Thrift => ("thrift", t::THRIFT, t::ABOUT_THRIFT, t::IN_MANA),
        Upgrade::Thunder => ("thunder", t::THUNDER, t::ABOUT_THUNDER, t::IN_DAMAGE),
        Upgrade::Vigour => ("vigour", t::VIGOUR, t::ABOUT_VIGOUR, t::IN_HEALTH),
        Upgrade::Leech => ("leech", t::LEECH, t::ABOUT_LEECH, t::IN_PERCENT),
        Upgrade::Reach => ("reach", t::REACH, t::ABOUT_REACH, t::IN_CELLS),
        Upgrade::BlackDeath => ("black-death", t::BLACK_DEATH, t::ABOUT_BLACK_DEATH, t::IN_SECONDS),
        Upgrade::Sappers => ("sappers", t::SAPPERS, t::ABOUT_SAPPERS, t::IN_DAMAGE),
        Upgrade::Juggernaut => ("juggernaut", t::JUGGERNAUT, t::ABOUT_JUGGERNAUT, t::IN_DAMAGE),
        Upgrade::Comets => ("comets", t::COMETS, t::ABOUT_COMETS, t::IN_DAMAGE),
        Upgrade::Storm => ("storm", t::STORM, t::ABOUT_STORM, t::IN_SECONDS),
        Upgrade::Vampires => ("vampires", t::VAMPIRES, t::ABOUT_VAMPIRES, t::IN_HEALTH),
        Upgrade::Stampede => ("stampede", t::STAMPEDE, t::ABOUT_STAMPEDE, t::IN_DAMAGE),
        Upgrade::Archers => ("archers", t::ARCHERS, t::ABOUT_ARCHERS, t::IN_CELLS),
    }
}

/// An upgrade as it is once it has been taken so many times.
pub fn upgrade(rules: &Ruleset, upgrade: Upgrade, rank: usize) -> Entry {
    let (art, name, about, _) = row(upgrade);
    let power = rules.upgrades.ranks(upgrade).get(rank.saturating_sub(1)).copied().unwrap_or_default();
    Entry { art, name, about: about.with(&[&power, &rules.upgrades.giant_parts]) }
}

pub fn change(upgrade: Upgrade, Change { stat, now, after }: Change) -> Phrase {
    let figures = t::NOW_AND_AFTER.with(&[&now.unwrap_or_default(), &after]);
    let figures = if now.is_some() { figures } else { t::NONE_AND_AFTER.with(&[&after]) };
    match stat {
        Some(which) => t::LABELLED.with(&[&self::stat(which), &figures]),
        None => row(upgrade).3.with(&[&figures]),
    }
}

pub fn recipe(evolution: &Evolution) -> Phrase {
    let [first, second] = evolution.parents.map(|parent| row(parent).1);
    t::EVOLUTION.with(&[&first, &second])
}

/// The evolution that an upgrade leads to, unless it is made: its drawing, and what else it takes.
pub fn way_to_evolution(world: &World, upgrade: Upgrade) -> Option<(&'static str, Phrase)> {
    let has = |upgrade| world.upgrades.rank(upgrade) > 0;
    let (evolution, partner) = world.rules.upgrades.leads_to(upgrade).filter(|(row, _)| !has(row.upgrade))?;
    let (art, name, ..) = row(evolution.upgrade);
    let line = match partner {
        _ if has(partner) => t::COMPLETES,
        _ if world.terms.locked.contains(partner) => t::LEADS_TO_LOCKED,
        _ => t::LEADS_TO,
    };
    Some((art, line.with(&[&row(partner).1, &name])))
}

pub fn stat(stat: Stat) -> Text {
    match stat {
        Stat::Health => t::HEALTH,
        Stat::ManaPerSecond => t::MANA_PER_SECOND,
        Stat::HordeCap => t::HORDE_CAP,
        Stat::ZombieHealth => t::ZOMBIE_HEALTH,
        Stat::Bite => t::BITE,
        Stat::BiteRange => t::BITE_RANGE,
        Stat::CastTargets => t::CAST_TARGETS,
        Stat::RaisingRadius => t::RAISING_RADIUS,
        Stat::BurstDamage => t::BURST_DAMAGE,
        Stat::CastCost => t::CAST_COST,
        Stat::CastRange => t::CAST_RANGE,
        Stat::SoulReach => t::SOUL_REACH,
        Stat::BurstCount => t::BURST_COUNT,
        Stat::BlastRadius => t::BLAST_RADIUS,
    }
}

pub fn build(build: Build) -> Text {
    match build {
        Build::Swarm => t::SWARM,
        Build::Bombs => t::BOMBS,
        Build::Elite => t::ELITE,
        Build::Caster => t::CASTER,
    }
}
