//! The thirty feats. What the second ruleset gave every player is the prize of none.

use crate::necro::{
    Hero::*,
    Region::*,
    Upgrade::*,
    ruleset::{Feat, Measure::*, Prize},
};

#[rustfmt::skip]
pub const FEATS: &[Feat] = &[
    Feat { name: "first-dawn",       measure: Nights,            goal: 1,      prize: Prize::Upgrade(Frenzy) },
    Feat { name: "second-dawn",      measure: Nights,            goal: 2,      prize: Prize::Upgrade(BoneArmour) },
    Feat { name: "third-dawn",       measure: Nights,            goal: 3,      prize: Prize::Hero(Alchemist) },
    Feat { name: "fourth-dawn",      measure: Nights,            goal: 4,      prize: Prize::Region(Marsh) },
    Feat { name: "fifth-dawn",       measure: Nights,            goal: 5,      prize: Prize::Upgrade(Thunder) },
    Feat { name: "great-horde",      measure: Horde,             goal: 35,     prize: Prize::Hero(Witch) },
    Feat { name: "first-win",        measure: Wins,              goal: 1,      prize: Prize::Hero(Drummer) },
    Feat { name: "marsh-walker",     measure: NightsIn(Marsh),   goal: 4,      prize: Prize::Region(Abbey) },
    Feat { name: "borer-raised",     measure: WinsIn(Marsh),     goal: 1,      prize: Prize::Hero(Countess) },
    Feat { name: "tripod-raised",    measure: WinsIn(Abbey),     goal: 1,      prize: Prize::Hero(Reaper) },
    Feat { name: "alchemist-wins",   measure: WinsAs(Alchemist), goal: 1,      prize: Prize::Upgrade(Shrapnel) },
    Feat { name: "witch-wins",       measure: WinsAs(Witch),     goal: 1,      prize: Prize::Upgrade(PartingGift) },
    Feat { name: "drummer-wins",     measure: WinsAs(Drummer),   goal: 1,      prize: Prize::Upgrade(Rally) },
    Feat { name: "countess-wins",    measure: WinsAs(Countess),  goal: 1,      prize: Prize::Upgrade(Leech) },
    Feat { name: "reaper-wins",      measure: WinsAs(Reaper),    goal: 1,      prize: Prize::Upgrade(Executioner) },
    Feat { name: "first-evolution",  measure: Evolutions,        goal: 1,      prize: Prize::Upgrade(Marksmen) },
    Feat { name: "three-evolutions", measure: Evolutions,        goal: 3,      prize: Prize::Upgrade(Reach) },
    Feat { name: "six-evolutions",   measure: Evolutions,        goal: 6,      prize: Prize::Upgrade(Bloat) },
    Feat { name: "gravedigger",      measure: Raised,            goal: 2500,   prize: Prize::Upgrade(OpenEarth) },
    Feat { name: "resurrectionist",  measure: Raised,            goal: 20_000, prize: Prize::Upgrade(Tithe) },
    Feat { name: "slayer",           measure: Kills,             goal: 25_000, prize: Prize::Upgrade(Thorns) },
    Feat { name: "sapper",           measure: Bursts,            goal: 150,    prize: Prize::Upgrade(Barrage) },
    Feat { name: "demolisher",       measure: Bursts,            goal: 900,    prize: Prize::Upgrade(Concussion) },
    Feat { name: "herald",           measure: Charges,           goal: 200,    prize: Prize::Upgrade(Momentum) },
    Feat { name: "sidestepper",      measure: GraveSteps,        goal: 100,    prize: Prize::Upgrade(Lodestone) },
    Feat { name: "thrice-cursed",    measure: Curse,             goal: 3,      prize: Prize::Upgrade(Vigour) },
    Feat { name: "sevenfold-cursed", measure: Curse,             goal: 7,      prize: Prize::Upgrade(Siphon) },
    Feat { name: "sleepless",        measure: EndlessNights,     goal: 2,      prize: Prize::Upgrade(Grasp) },
    Feat { name: "ten-runs",         measure: Runs,              goal: 10,     prize: Prize::Upgrade(Thrift) },
    Feat { name: "forty-runs",       measure: Runs,              goal: 40,     prize: Prize::Upgrade(Bodyguards) },
];
