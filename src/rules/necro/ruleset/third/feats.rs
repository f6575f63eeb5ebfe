//! The thirty feats. What the second ruleset gave every player is the prize of none.
//!
//! The totals are spaced so that a good player reaches one every few runs. The counts of runs fall between them, and
//! give a player who seldom wins something to earn too.

use crate::necro::{
    Hero::*,
    Region::*,
    Upgrade::*,
    ruleset::{Feat, Measure::*, Prize},
};

#[rustfmt::skip]
pub const FEATS: &[Feat] = &[
    Feat { name: "first-dawn",       measure: Nights,            goal: 1,      prize: Prize::Upgrade(Frenzy) },
    Feat { name: "third-dawn",       measure: Nights,            goal: 3,      prize: Prize::Hero(Alchemist) },
    Feat { name: "fourth-dawn",      measure: Nights,            goal: 4,      prize: Prize::Region(Marsh) },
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
    Feat { name: "gravedigger",      measure: Raised,            goal: 9000,   prize: Prize::Upgrade(OpenEarth) },
    Feat { name: "resurrectionist",  measure: Raised,            goal: 26_000, prize: Prize::Upgrade(Tithe) },
    Feat { name: "slayer",           measure: Kills,             goal: 38_000, prize: Prize::Upgrade(Thorns) },
    Feat { name: "demolisher",       measure: Bursts,            goal: 4400,   prize: Prize::Upgrade(Concussion) },
    Feat { name: "herald",           measure: Charges,           goal: 1200,   prize: Prize::Upgrade(Momentum) },
    Feat { name: "sidestepper",      measure: GraveSteps,        goal: 250,    prize: Prize::Upgrade(Lodestone) },
    Feat { name: "sevenfold-cursed", measure: Curse,             goal: 7,      prize: Prize::Upgrade(Siphon) },
    Feat { name: "sleepless",        measure: EndlessNights,     goal: 2,      prize: Prize::Upgrade(Grasp) },
    Feat { name: "five-runs",        measure: Runs,              goal: 5,      prize: Prize::Upgrade(Thunder) },
    Feat { name: "eight-runs",       measure: Runs,              goal: 8,      prize: Prize::Upgrade(Thrift) },
    Feat { name: "eleven-runs",      measure: Runs,              goal: 11,     prize: Prize::Upgrade(Vigour) },
    Feat { name: "fourteen-runs",    measure: Runs,              goal: 14,     prize: Prize::Upgrade(BoneArmour) },
    Feat { name: "seventeen-runs",   measure: Runs,              goal: 17,     prize: Prize::Upgrade(Bloat) },
    Feat { name: "twenty-runs",      measure: Runs,              goal: 20,     prize: Prize::Upgrade(Barrage) },
    Feat { name: "thirty-runs",      measure: Runs,              goal: 30,     prize: Prize::Upgrade(Reach) },
    Feat { name: "forty-runs",       measure: Runs,              goal: 40,     prize: Prize::Upgrade(Bodyguards) },
];
