//! The six necromancers, the ten curses, and the twists of a day's run.

use crate::necro::{
    Hero::*,
    Quirk::{self, *},
    Spell::*,
    Upgrade::{Furrow, Rally, Thunder, Volatile},
    ruleset::HeroStats,
};

pub const HEROES: &[HeroStats] = &[
    HeroStats { hero: Necromancer, gifts: None, quirks: &[(Regrowth, 25)] },
    HeroStats {
        hero: Alchemist,
        gifts: Some((Burst, Volatile)),
        quirks: &[(Cost(Burst), 0), (Cooldown(Burst), 2), (Rot, 1)],
    },
    HeroStats {
        hero: Witch,
        gifts: Some((GraveStep, Furrow)),
        quirks: &[(Strides, 2), (Cooldown(GraveStep), 1)],
    },
    HeroStats { hero: Drummer, gifts: Some((Charge, Rally)), quirks: &[(Drum, 200)] },
    HeroStats { hero: Countess, gifts: None, quirks: &[(Blood, 4), (Cost(Heal), 0), (Cooldown(Heal), 3)] },
    HeroStats { hero: Reaper, gifts: Some((Cast, Thunder)), quirks: &[(Reaping, 60), (CorpseTime, 20)] },
];

pub const CURSES: &[(Quirk, u16)] = &[
    (CorpseTime, 5),
    (Hazards, 2),
    (ColdDawn, 0),
    (SwiftAliens, 30),
    (WeakHeal, 20),
    (Patience, 50),
    (Cards, 2),
    (HordeCap, 75),
    (Price, 130),
    (BossHealth, 180),
];

pub const TWISTS: &[(Quirk, u16)] = &[
    (Price, 70),
    (HordeCap, 140),
    (Hazards, 3),
    (SwiftAliens, 50),
    (Cost(Cast), 10),
    (Cooldown(Charge), 2),
    (Cards, 2),
];
