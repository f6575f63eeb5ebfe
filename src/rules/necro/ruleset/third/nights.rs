//! The nights of the third ruleset.

use crate::necro::{
    Spell::*,
    ruleset::{Goal::*, *},
};

/// The last goal of each night comes just before its overtime, so that there is nothing to gain by putting it off.
pub const RUN: RunStats = RunStats {
    nights: NIGHTS,
    beacon_period: 44 * SECOND,
    lanterns: 8,
    lantern_period: 13 * SECOND,
    lantern_reach: 2,
    captain_time: 60 * SECOND,
    overtime: Some(105 * SECOND),
    nights_offered: 2,
    featured_percent: 75,
    reward_rerolls: 3,
    reward_health: 15,
    most_reward_health: 900,
    most_bonuses: 12,
    mire_time: 30 * SECOND,
    endless_growth: Some(30),
    searchlight: Some(SearchlightStats {
        patience: 6 * SECOND,
        hunting_patience: 3 * SECOND,
        period: 3 * SECOND,
        warning: SECOND,
        damage: 6,
    }),
    ..SECOND_RULESET.run
};

const EARLY: &[Goal] = &[BreakBeacons, LightLanterns, Survive];
const MIDDLE: &[Goal] = &[DefendCrypt, BurstHives, BreakBeacons, LightLanterns];
const LATE: &[Goal] = &[HuntCaptain, DefendCrypt, BurstHives, BreakBeacons, LightLanterns, Survive];

#[rustfmt::skip]
const NIGHTS: &[Night] = &[
    Night { goals: &[Survive], spell: Some(Charge),    kinds: 2, waves: (2, 4),   crowd: 3,  health: 100, damage: 50 },
    Night { goals: EARLY,      spell: Some(Burst),     kinds: 3, waves: (4, 8),   crowd: 7,  health: 110, damage: 70 },
    Night { goals: MIDDLE,     spell: Some(GraveStep), kinds: 5, waves: (6, 9),   crowd: 11, health: 130, damage: 90 },
    Night { goals: LATE,       spell: None,            kinds: 6, waves: (8, 11),  crowd: 14, health: 155, damage: 105 },
    Night { goals: LATE,       spell: None,            kinds: 7, waves: (9, 13),  crowd: 18, health: 175, damage: 115 },
];
