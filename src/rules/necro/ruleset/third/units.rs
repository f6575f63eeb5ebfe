//! The kinds of unit that the third ruleset adds.

use crate::necro::{
    Kind::*,
    ruleset::{Attack::*, UnitStats},
};

pub const BOWSHOT: u16 = 4;

#[rustfmt::skip]
pub const ZOMBIES: &[UnitStats] = &[
    UnitStats { kind: Sapper,     health: 10,  step: 10, attack: Swipe, range: 1,       aim: 10, damage: 5,  rest: 0 },
    UnitStats { kind: Juggernaut, health: 400, step: 22, attack: Blast, range: 1,       aim: 36, damage: 30, rest: 0 },
    UnitStats { kind: Archer,     health: 30,  step: 22, attack: Swipe, range: BOWSHOT, aim: 30, damage: 7,  rest: 25 },
];
