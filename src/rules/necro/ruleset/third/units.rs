//! The kinds of unit that the third ruleset adds.

use crate::necro::{
    Kind::{self, *},
    Spell::{Burst, Charge},
    ruleset::{Attack::*, *},
};

pub const BOWSHOT: u16 = 4;

pub const ALIEN_STATS: AlienStats = AlienStats {
    weaknesses: &[
        Weakness { kind: Beacon, spell: Charge, with: 200, without: 60 },
        Weakness { kind: Hive, spell: Burst, with: 200, without: 30 },
        Weakness { kind: Borer, spell: Charge, with: 150, without: 75 },
        Weakness { kind: Hood, spell: Burst, with: 250, without: 75 },
    ],
    lunge_time: 14,
    brood: 3,
    mending: 10,
    raised_mending: 5,
    mending_radius: 3,
    ..SECOND_RULESET.aliens
};

#[rustfmt::skip]
pub const ALIENS: &[UnitStats] = &[
    UnitStats { kind: Leaper,  health: 20, step: 24, attack: Leap,  range: 4, aim: 54, damage: 9,  rest: 0 },
    UnitStats { kind: Bloater, health: 50, step: 32, attack: Swipe, range: 1, aim: 45, damage: 14, rest: 30 },
    UnitStats { kind: Mender,  health: 30, step: 26, attack: Swipe, range: 1, aim: 36, damage: 6,  rest: 40 },
    UnitStats { kind: Lancer,  health: 30, step: 24, attack: Ram,   range: 4, aim: 60, damage: 12, rest: 0 },
    UnitStats { kind: Captain, health: 260, step: 26, attack: Blast, range: 2, aim: 50, damage: 14, rest: 70 },
    machine(Hive, 200),
    machine(Borer, 2300),
    machine(Leg, 1200),
    machine(Hood, 3000),
];

#[rustfmt::skip]
pub const ZOMBIES: &[UnitStats] = &[
    UnitStats { kind: Leaper,     health: 30,  step: 22, attack: Leap,  range: 3,       aim: 36, damage: 8,  rest: 0 },
    UnitStats { kind: Bloater,    health: 50,  step: 26, attack: Swipe, range: 1,       aim: 36, damage: 12, rest: 0 },
    UnitStats { kind: Mender,     health: 30,  step: 22, attack: Swipe, range: 1,       aim: 30, damage: 5,  rest: 0 },
    UnitStats { kind: Lancer,     health: 35,  step: 22, attack: Ram,   range: 3,       aim: 40, damage: 12, rest: 0 },
    UnitStats { kind: Saucer,     health: 900, step: 16, attack: Beam,  range: 7,       aim: 30, damage: 40, rest: 20 },
    UnitStats { kind: Borer,      health: 900, step: 18, attack: Ram,   range: 5,       aim: 36, damage: 60, rest: 0 },
    UnitStats { kind: Tripod,     health: 900, step: 18, attack: Blast, range: 4,       aim: 40, damage: 45, rest: 0 },
    UnitStats { kind: Sapper,     health: 10,  step: 10, attack: Swipe, range: 1,       aim: 10, damage: 5,  rest: 0 },
    UnitStats { kind: Juggernaut, health: 400, step: 22, attack: Blast, range: 1,       aim: 36, damage: 30, rest: 0 },
    UnitStats { kind: Archer,     health: 30,  step: 22, attack: Swipe, range: BOWSHOT, aim: 30, damage: 7,  rest: 25 },
];

const fn machine(kind: Kind, health: u16) -> UnitStats {
    UnitStats { kind, health, step: 0, attack: Swipe, range: 0, aim: 0, damage: 0, rest: 0 }
}
