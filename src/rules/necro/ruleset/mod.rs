//! Every number of a game, as one value. Times are in frames.
//!
//! A save names its ruleset by number, and its replay must end in the same world for ever. So a ruleset that has
//! been released is never edited: new numbers go into a new one.

mod horde;
mod release_1;
mod run;
mod upgrades;

pub use horde::HORDE;
pub use release_1::RELEASE_1;
pub use run::{Goal, NIGHTS, Night, RunStats};
pub use upgrades::UpgradeStats;

use super::{Kind, Spell};

pub const SECOND: u16 = 60;

#[derive(Debug)]
pub struct Ruleset {
    pub number: u8,
    pub tactics: Tactics,
    pub player: PlayerStats,
    pub souls: SoulStats,
    pub bonuses: BonusStats,
    pub horde: HordeStats,
    pub run: RunStats,
    pub upgrades: UpgradeStats,
    /// How long a raised zombie takes to get up.
    pub rise_time: u16,
    /// How long a killed alien can be raised.
    pub corpse_time: u16,
    /// How long an abductor needs to lift a zombie away.
    pub abduction_time: u16,
    /// How many grunts a scenario's beacon calls at each alarm, once no squad is asleep. As many shooters
    /// join them for each minute of the fight.
    pub beacon_wave: u16,
    /// A squad wakes when the player or a zombie is this near by path.
    pub wake_distance: u16,
    /// How long a unit with nothing to do waits before it looks again.
    pub idle_time: u16,
    spell: fn(Spell) -> SpellStats,
    alien: fn(Kind) -> Stats,
    zombie: fn(Kind) -> Stats,
    level: fn(Difficulty) -> Level,
}

impl Ruleset {
    /// The one that a new game gets.
    pub const CURRENT: &Self = &HORDE;

    pub fn numbered(number: u8) -> Option<&'static Self> {
        [&RELEASE_1, &HORDE].into_iter().find(|rules| rules.number == number)
    }

    pub fn spell(&self, spell: Spell) -> SpellStats {
        (self.spell)(spell)
    }

    pub fn alien(&self, kind: Kind) -> Stats {
        (self.alien)(kind)
    }

    pub fn zombie(&self, kind: Kind) -> Stats {
        (self.zombie)(kind)
    }

    pub fn level(&self, difficulty: Difficulty) -> Level {
        (self.level)(difficulty)
    }
}

impl PartialEq for Ruleset {
    fn eq(&self, other: &Self) -> bool {
        self.number == other.number
    }
}

impl Eq for Ruleset {}

/// How spells find their targets, and how units choose what to do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tactics {
    Release1,
    Horde,
}

#[derive(Debug)]
pub struct HordeStats {
    /// The most zombies at once.
    pub cap: u16,
    /// Zombies hunt the aliens that are this near to the player by path.
    pub leash: u16,
    /// With nothing to hunt, they keep this near to him.
    pub follow_at: u16,
    /// The step of one that has fallen behind.
    pub hurried_step: u16,
    /// How many explode in a burst.
    pub burst_count: u16,
    pub blast_radius: u16,
    /// How long an alien stands still after a raised abductor has struck it.
    pub stun_time: u16,
}

#[derive(Debug)]
pub struct PlayerStats {
    pub health: u16,
    /// A lesson begins hurt, so that there is something to heal.
    pub lesson_health: u16,
    pub mana: u16,
    pub first_mana: u16,
    /// Mana comes back one point at a time, as far as the ceiling.
    pub mana_period: u16,
    pub mana_ceiling: u16,
    pub step: u16,
    /// What he loses by walking into an alien.
    pub bump_damage: u16,
    /// How long he cannot be hurt again after a blow.
    pub grace: u16,
}

#[derive(Debug)]
pub struct SoulStats {
    pub mana: u16,
    pub time: u16,
    /// A soul flies to the player from this far.
    pub reach: u16,
}

#[derive(Debug)]
pub struct BonusStats {
    pub health: u16,
    pub mana: u16,
    /// How long haste and frost last.
    pub time: u16,
    pub hasty_step: u16,
    /// What each zombie gives as a harvest bursts it.
    pub harvest_mana: u16,
}

#[derive(Debug, Clone, Copy)]
pub struct SpellStats {
    pub cost: u16,
    /// The least time from one use to the next.
    pub cooldown: u16,
    pub range: u16,
    /// The health that it gives, the damage that it does, or how long it lasts.
    pub power: u16,
}

/// A kind of unit, living or raised.
#[derive(Debug, Clone, Copy)]
pub struct Stats {
    pub health: u16,
    pub step: u16,
    pub attack: Attack,
    pub range: u16,
    /// How long an attack takes. An alien's is marked meanwhile.
    pub aim: u16,
    pub damage: u16,
    pub rest: u16,
}

/// What an attack covers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Attack {
    /// One cell.
    Swipe,
    /// A line, through everyone on it.
    Beam,
    /// Three cells by three.
    Blast,
    /// A cell and the four beside it. An alien's burns corpses.
    Flame,
    /// One cell. An alien's lifts a zombie away, and a zombie's stuns.
    Lift,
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
}

/// What a difficulty changes.
#[derive(Debug, Clone, Copy)]
pub struct Level {
    /// The share of each blow that the player's side takes.
    pub damage_percent: u16,
    pub alarm_period: u16,
    /// How many aliens may aim at the player at once.
    pub attackers: u16,
    /// The share of their health that the aliens of a run have.
    pub health_percent: u16,
}
