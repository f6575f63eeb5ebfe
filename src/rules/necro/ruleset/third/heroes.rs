//! The six necromancers.

use crate::necro::{
    Hero::*,
    Quirk::*,
    Spell::*,
    Upgrade::{Furrow, Rally, Thunder, Volatile},
    ruleset::{Feat, HeroStats},
};

pub const HEROES: &[HeroStats] = &[
    HeroStats { hero: Necromancer, gifts: None, quirks: &[(Regrowth, 25)], feat: None },
    HeroStats {
        hero: Alchemist,
        gifts: Some((Burst, Volatile)),
        quirks: &[(Cost(Burst), 0), (Rot, 1)],
        feat: Some(Feat::Nights(3)),
    },
    HeroStats {
        hero: Witch,
        gifts: Some((GraveStep, Furrow)),
        quirks: &[(Strides, 2), (Cooldown(GraveStep), 1)],
        feat: Some(Feat::Horde(35)),
    },
    HeroStats {
        hero: Drummer,
        gifts: Some((Charge, Rally)),
        quirks: &[(Drum, 200)],
        feat: Some(Feat::Nights(4)),
    },
    HeroStats {
        hero: Countess,
        gifts: None,
        quirks: &[(Blood, 4), (Cost(Heal), 0), (Cooldown(Heal), 3)],
        feat: Some(Feat::Nights(5)),
    },
    HeroStats {
        hero: Reaper,
        gifts: Some((Cast, Thunder)),
        quirks: &[(Reaping, 60), (CorpseTime, 20)],
        feat: Some(Feat::Horde(45)),
    },
];
