//! The second ruleset: corpses, a lasting horde and five spells. It was tuned with the bots.

use super::{Attack::*, *};

pub static HORDE: Ruleset = NUMBERS;

pub(super) const NUMBERS: Ruleset = Ruleset {
    number: 2,
    tactics: Tactics::Horde,
    player: PlayerStats {
        health: 100,
        lesson_health: 70,
        mana: 100,
        first_mana: 100,
        mana_period: 12,
        mana_ceiling: 100,
        step: 11,
        bump_damage: 0,
        grace: 50,
    },
    souls: SoulStats { mana: 3, time: 20 * SECOND, reach: 3 },
    bonuses: BonusStats { health: 40, mana: 50, time: 10 * SECOND, hasty_step: 8, harvest_mana: 10 },
    horde: HordeStats {
        cap: 12,
        leash: 8,
        follow_at: 3,
        hurried_step: 9,
        burst_count: 3,
        blast_radius: 2,
        stun_time: 45,
    },
    run: run::NUMBERS,
    upgrades: upgrades::NUMBERS,
    rise_time: 24,
    corpse_time: 10 * SECOND,
    abduction_time: 3 * SECOND,
    beacon_wave: 5,
    wake_distance: 6,
    idle_time: 8,
    spell,
    alien,
    zombie,
    level,
};

fn spell(spell: Spell) -> SpellStats {
    match spell {
        Spell::Cast => SpellStats { cost: 20, cooldown: 18, range: 6, power: 20 },
        Spell::Heal => SpellStats { cost: 20, cooldown: 30, range: 0, power: 30 },
        Spell::Charge => SpellStats { cost: 0, cooldown: 4 * SECOND, range: 10, power: 3 * SECOND },
        Spell::Burst => SpellStats { cost: 15, cooldown: 45, range: 10, power: 40 },
        Spell::GraveStep => SpellStats { cost: 0, cooldown: 3 * SECOND, range: 3, power: 15 },
    }
}

#[rustfmt::skip]
fn alien(kind: Kind) -> Stats {
    let (health, step, attack, range, aim, damage, rest) = match kind {
        Kind::Skitter  => (10, 12, Swipe, 1, 36,  6,  24),
        Kind::Shooter  => (20, 24, Beam,  6, 54, 12,  90),
        Kind::Warden   => (80, 30, Swipe, 1, 45, 20,  24),
        Kind::Mortar   => (30, 30, Blast, 7, 70, 15, 150),
        Kind::Cleaner  => (30, 20, Flame, 2, 40,  8,  40),
        Kind::Abductor => (60, 22, Lift,  3, 48, 12,  45),
        Kind::Captain  => (300, 26, Blast, 2, 50, 25,  50),
        Kind::Pylon    => (300, 0, Swipe, 0,  0,  0,   0),
        Kind::Beacon   => (200, 0, Swipe, 0,  0,  0,   0),
        _              => (20, 22, Swipe, 1, 36, 10,  24),
    };
    Stats { health, step, attack, range, aim, damage, rest }
}

#[rustfmt::skip]
fn zombie(kind: Kind) -> Stats {
    let (health, step, attack, range, aim, damage, rest) = match kind {
        Kind::Skitter  => (20, 12, Swipe, 1, 20,  6,  0),
        Kind::Shooter  => (30, 24, Beam,  5, 30, 10, 45),
        Kind::Warden   => (80, 24, Swipe, 1, 36, 15,  0),
        Kind::Mortar   => (30, 24, Blast, 6, 30, 12, 90),
        Kind::Cleaner  => (30, 20, Flame, 2, 30,  8, 15),
        Kind::Abductor => (50, 20, Lift,  3, 30, 10, 30),
        Kind::Captain  => (200, 24, Blast, 1, 40, 20,  0),
        Kind::Crawler  => (10, 26, Swipe, 1, 30,  5,  0),
        Kind::Giant    => (300, 22, Blast, 1, 36, 30,  0),
        _              => (30, 22, Swipe, 1, 30, 10,  0),
    };
    Stats { health, step, attack, range, aim, damage, rest }
}

fn level(difficulty: Difficulty) -> Level {
    match difficulty {
        Difficulty::Easy => {
            Level { damage_percent: 60, alarm_period: 12 * SECOND, attackers: 2, health_percent: 80 }
        }
        Difficulty::Normal => {
            Level { damage_percent: 100, alarm_period: 8 * SECOND, attackers: 3, health_percent: 100 }
        }
        Difficulty::Hard => {
            Level { damage_percent: 140, alarm_period: 5 * SECOND, attackers: 4, health_percent: 125 }
        }
    }
}
