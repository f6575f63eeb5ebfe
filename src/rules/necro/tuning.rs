//! Every number of the fight. Times are in frames, and distances are path lengths.

use super::Kind;

pub const SECOND: u16 = 60;

pub const MAX_HEALTH: u16 = 100;
pub const MAX_MANA: u16 = 100;
pub const FIRST_MANA: u16 = 75;
/// The lesson begins hurt, so that there is something to heal.
pub const LESSON_HEALTH: u16 = 65;
pub const STEP: u16 = 20;
pub const TURN: u16 = 2;
pub const BUMP_DAMAGE: u16 = 10;

pub const CAST_COST: u16 = 25;
pub const CAST_TIME: u16 = 20;
pub const BOLT_RANGE: usize = 3;
pub const HEAL_COST: u16 = 30;
pub const HEAL_TIME: u16 = 50;
pub const HEAL_GAIN: u16 = 35;
/// Mana comes back one point at a time, and only as far as one cast.
pub const MANA_PERIOD: u16 = 15;
pub const SOUL_MANA: u16 = 10;
pub const SOUL_TIME: u16 = 10 * SECOND;

pub const ZOMBIE_HEALTH: u16 = 40;
pub const ZOMBIE_STEP: u16 = 25;
pub const RISE_TIME: u16 = 25;
pub const BITE_TIME: u16 = 25;
pub const BITE_COST: u16 = 10;
pub const ZOMBIE_SIGHT: u16 = 5;
pub const ZOMBIE_LEASH: u16 = 7;
pub const FOLLOW_AT: u16 = 2;

pub const WAKE_DISTANCE: u16 = 7;
/// How long a unit with nothing to do waits before it looks again.
pub const IDLE_TIME: u16 = 8;

pub const BONUS_HEALTH: u16 = 40;
pub const BONUS_MANA: u16 = 50;
pub const BONUS_TIME: u16 = 10 * SECOND;
pub const HASTY_STEP: u16 = 12;
pub const BURST_RADIUS: u16 = 2;
pub const BURST_MANA: u16 = 25;

pub struct Stats {
    pub step: u16,
    pub range: usize,
    pub aim: u16,
    pub damage: u16,
    pub rest: u16,
}

impl Kind {
    pub const fn stats(self) -> Stats {
        match self {
            Self::Grunt => Stats { step: 22, range: 1, aim: 25, damage: 15, rest: 0 },
            Self::Shooter => Stats { step: 22, range: 6, aim: 50, damage: 25, rest: 50 },
            Self::Warden => Stats { step: 40, range: 1, aim: 50, damage: 30, rest: 50 },
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// What the necromancer loses to a blow.
    pub fn damage(self, blow: u16) -> u16 {
        let percent = match self {
            Self::Easy => 60,
            Self::Normal => 100,
            Self::Hard => 140,
        };
        blow * percent / 100
    }

    pub fn alarm_period(self) -> u16 {
        match self {
            Self::Easy => 25 * SECOND,
            Self::Normal => 15 * SECOND,
            Self::Hard => 10 * SECOND,
        }
    }
}
