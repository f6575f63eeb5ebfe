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
    ],
    ..SECOND_RULESET.aliens
};

#[rustfmt::skip]
pub const ALIENS: &[UnitStats] = &[
    machine(Hive, 200),
];

#[rustfmt::skip]
pub const ZOMBIES: &[UnitStats] = &[
    UnitStats { kind: Sapper,     health: 10,  step: 10, attack: Swipe, range: 1,       aim: 10, damage: 5,  rest: 0 },
    UnitStats { kind: Juggernaut, health: 400, step: 22, attack: Blast, range: 1,       aim: 36, damage: 30, rest: 0 },
    UnitStats { kind: Archer,     health: 30,  step: 22, attack: Swipe, range: BOWSHOT, aim: 30, damage: 7,  rest: 25 },
];

const fn machine(kind: Kind, health: u16) -> UnitStats {
    UnitStats { kind, health, step: 0, attack: Swipe, range: 0, aim: 0, damage: 0, rest: 0 }
}
