//! The first ruleset, which only old saves run by. It has fights but no runs.

use super::{Attack::*, *};
use crate::necro::{
    Kind::{self, *},
    Pos,
    Spell::*,
    scenario::MapPlan,
};

/// What it takes from the second ruleset is either the same in both, or unused by its tactics.
pub const FIRST_RULESET: Ruleset = Ruleset {
    number: 1,
    tactics: TacticsKind::First,
    player: PlayerStats {
        health: 100,
        lesson_health: 65,
        mana: 100,
        first_mana: 75,
        mana_period: 15,
        mana_ceiling: 25,
        step: 20,
        bump_damage: 10,
        grace: 0,
        ..SECOND_RULESET.player
    },
    souls: SoulStats { mana: 10, time: 10 * SECOND, reach: 0 },
    bonuses: BonusStats { health: 40, mana: 50, time: 10 * SECOND, hasty_step: 12, harvest_mana: 25 },
    rise_time: 25,
    corpse_time: 0,
    horde: HordeStats {
        cap: UNLIMITED,
        leash: 7,
        follow_at: 2,
        blast_radius: 2,
        sight: 5,
        bite_cost: 10,
        ..SECOND_RULESET.horde
    },
    aliens: AlienStats { wake_distance: 7, ..SECOND_RULESET.aliens },
    score: ScoreStats { ranking: Ranking::ByTime, ..SECOND_RULESET.score },
    generated_maps: MapPlan {
        width: 54,
        height: 38,
        margin: Pos::new(0, 0),
        walls: 32,
        stones: 60,
        squads: &[squad(2), squad(4), squad(4), squad(5), squad(5), squad(6), squad(7), squad(8)],
        plots: 0,
        ..SECOND_RULESET.generated_maps
    },
    spell_table: &[
        SpellStats { spell: Cast, cost: 25, cooldown: 20, range: 3, power: 0 },
        SpellStats { spell: Heal, cost: 30, cooldown: 50, range: 0, power: 35 },
    ],
    alien_table: &[ALIENS],
    zombie_table: &[ZOMBIES],
    difficulties: [difficulty(60, 25 * SECOND), difficulty(100, 15 * SECOND), difficulty(140, 10 * SECOND)],
    ..SECOND_RULESET
};

#[rustfmt::skip]
const ALIENS: &[UnitStats] = &[
    UnitStats { kind: Grunt,   health: 1, step: 22, attack: Swipe, range: 1, aim: 25, damage: 15, rest: 0 },
    UnitStats { kind: Shooter, health: 1, step: 22, attack: Beam,  range: 6, aim: 50, damage: 25, rest: 50 },
    UnitStats { kind: Warden,  health: 1, step: 40, attack: Swipe, range: 1, aim: 50, damage: 30, rest: 50 },
];

#[rustfmt::skip]
const ZOMBIES: &[UnitStats] = &[
    UnitStats { kind: Grunt, health: 40, step: 25, attack: Swipe, range: 1, aim: 25, damage: 1, rest: 0 },
];

const fn squad(size: usize) -> (u16, &'static [Kind]) {
    const RANKS: &[Kind] = &[Grunt, Grunt, Shooter, Grunt, Warden, Grunt, Shooter, Grunt];
    (14, RANKS.split_at(size).0)
}

const fn difficulty(damage_percent: u16, alarm_period: u16) -> DifficultyStats {
    DifficultyStats { damage_percent, alarm_period, attackers: UNLIMITED, health_percent: 100 }
}
