//! The numbers of release 1. They are frozen, with the tactics in `fight/release_1.rs`.

use super::*;

pub static RELEASE_1: Ruleset = Ruleset {
    number: 1,
    tactics: Tactics::Release1,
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
    },
    souls: SoulStats { mana: 10, time: 10 * SECOND, reach: 0 },
    bonuses: BonusStats { health: 40, mana: 50, time: 10 * SECOND, hasty_step: 12, harvest_mana: 25 },
    rise_time: 25,
    corpse_time: 0,
    wake_distance: 7,
    idle_time: 8,
    spell: |spell| match spell {
        Spell::Heal => SpellStats { cost: 30, cooldown: 50, range: 0, power: 35 },
        _ => SpellStats { cost: 25, cooldown: 20, range: 3, power: 0 },
    },
    alien: |kind| match kind {
        Kind::Shooter => {
            Stats { health: 1, step: 22, attack: Attack::Beam, range: 6, aim: 50, damage: 25, rest: 50 }
        }
        Kind::Warden => {
            Stats { health: 1, step: 40, attack: Attack::Swipe, range: 1, aim: 50, damage: 30, rest: 50 }
        }
        _ => Stats { health: 1, step: 22, attack: Attack::Swipe, range: 1, aim: 25, damage: 15, rest: 0 },
    },
    zombie: |_| Stats { health: 40, step: 25, attack: Attack::Swipe, range: 1, aim: 25, damage: 1, rest: 0 },
    level: |difficulty| match difficulty {
        Difficulty::Easy => {
            Level { damage_percent: 60, alarm_period: 25 * SECOND, attackers: u16::MAX, health_percent: 100 }
        }
        Difficulty::Normal => {
            Level { damage_percent: 100, alarm_period: 15 * SECOND, attackers: u16::MAX, health_percent: 100 }
        }
        Difficulty::Hard => {
            Level { damage_percent: 140, alarm_period: 10 * SECOND, attackers: u16::MAX, health_percent: 100 }
        }
    },
    // Its tactics read none of the rest.
    ..horde::NUMBERS
};
