//! The numbers of a fight: the necromancer, his spells and horde, the aliens, the hints and the score.

use crate::necro::{Kind, Spell};

/// A limit that is never reached.
pub const UNLIMITED: u16 = u16::MAX;

#[derive(Debug)]
pub struct HordeStats {
    /// The most zombies at once.
    pub cap: u16,
    /// Zombies hunt the aliens that are this near to the player by path.
    pub leash: u16,
    /// With nothing to hunt, zombies keep this near to the player.
    pub follow_at: u16,
    /// The step of a zombie that has fallen behind, with no alien within `hurry_clearance`.
    pub hurried_step: u16,
    pub hurry_clearance: u16,
    /// A zombie that is this far beyond the leash stops fighting and comes back.
    pub leash_slack: u16,
    /// Charging zombies stop to fight once they are this near to the place.
    pub charge_ends_at: u16,
    /// A cast raises the dead that lie this near to its target.
    pub raising_radius: u16,
    /// How many zombies explode in a burst.
    pub burst_count: u16,
    pub blast_radius: u16,
    /// How long an alien stands still after a raised abductor has struck it.
    pub stun_time: u16,
    /// How far a drum is heard, and the percentage of their damage that zombies deal beyond that.
    pub drum_radius: u16,
    pub undrummed_percent: u16,
    /// How far a zombie sees its prey, and the health that it loses with each bite. Only rotting zombies have these.
    pub sight: u16,
    pub bite_cost: u16,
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
    /// How long a step takes, a turn on the spot, and a grave step.
    pub step: u16,
    pub turn_time: u16,
    pub dash_time: u16,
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
    pub spell: Spell,
    pub cost: u16,
    /// The least time from one use to the next.
    pub cooldown: u16,
    pub range: u16,
    /// The health that the spell gives, the damage that it does, or how long it lasts.
    pub power: u16,
}

/// A kind of unit, living or raised.
#[derive(Debug, Clone, Copy)]
pub struct UnitStats {
    pub kind: Kind,
    pub health: u16,
    pub step: u16,
    pub attack: Attack,
    pub range: u16,
    /// How long an attack takes. An alien's attack is marked meanwhile.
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
    /// A cell and the four beside it. An alien's flame burns corpses.
    Flame,
    /// One cell. An alien lifts a zombie away with it, and a zombie stuns an alien.
    Lift,
    /// A cell and the four beside it, and the attacker lands there.
    Leap,
    /// A line, along which the attacker then runs.
    Ram,
}

/// What a difficulty changes.
#[derive(Debug, Clone, Copy)]
pub struct DifficultyStats {
    /// The share of each blow that the player's side takes.
    pub damage_percent: u16,
    pub alarm_period: u16,
    /// How many aliens may aim at the player at once.
    pub attackers: u16,
    /// The share of their health that the aliens of a run have.
    pub health_percent: u16,
}

#[derive(Debug)]
pub struct AlienStats {
    /// A squad wakes when the player or a zombie is this near by path, and its members get up within `waking_time`.
    pub wake_distance: u16,
    pub waking_time: u16,
    /// How long an abductor needs to lift a zombie away.
    pub abduction_time: u16,
    /// A cleaner goes for the corpses that are this near by path.
    pub cleaner_sight: u16,
    /// A mortar that looks for a clump counts the player as this many zombies.
    pub player_worth: usize,
    /// How many grunts a scenario's beacon calls at each alarm, once no squad is asleep. As many shooters join them
    /// for each minute of the fight, up to `beacon_minutes`.
    pub beacon_wave: u16,
    pub beacon_minutes: u32,
    pub weaknesses: &'static [Weakness],
    /// How long a leap or a ram takes.
    pub lunge_time: u16,
    /// How many skitters come out of a bloater.
    pub brood: u16,
    /// What a mender gives each second, alive and raised, and how far it reaches.
    pub mending: u16,
    pub raised_mending: u16,
    pub mending_radius: u16,
}

/// A kind of alien that is best attacked with one spell: by a charging horde, or by explosions.
#[derive(Debug)]
pub struct Weakness {
    pub kind: Kind,
    pub spell: Spell,
    /// The percentage of a blow that the alien takes from that spell, and from anything else.
    pub with: u16,
    pub without: u16,
}

/// How a spell finds its target.
#[derive(Debug)]
pub struct AimStats {
    /// A spell takes a target that is this near to where the player aims. Otherwise it takes the one of most worth.
    pub slack: u16,
    /// What a cast gains for each zombie that it raises, and for an alien that has marked the player.
    pub rising_worth: i32,
    pub attacker_worth: i32,
    /// What a cast gains for hitting an alien of one of the `fodder` kinds, and for hitting any other.
    pub fodder: &'static [Kind],
    pub fodder_worth: i32,
    pub alien_worth: i32,
    /// In a crowd, a beacon or a captain counts as this many aliens.
    pub quarry_worth: i32,
    /// With no alien to rush at, a charge goes this far ahead.
    pub blind_charge: u16,
}

#[derive(Debug)]
pub struct HintStats {
    /// How long a line stays if the fight does not wait for it, and the pause after any line.
    pub line_time: u16,
    pub pause_time: u16,
    /// A player who gives this many commands without following a hint is not reading it, and the fight goes on.
    pub patience: u16,
    pub steps_to_learn: u16,
}

#[derive(Debug)]
pub struct ScoreStats {
    pub ranking: Ranking,
    pub for_an_alien: u32,
    pub for_a_night: u32,
    /// A win gives this much for each point of health, and for each second under par.
    pub for_a_spare_unit: u32,
    pub fight_par_seconds: u32,
    pub run_par_seconds: u32,
}

/// What results are compared by.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ranking {
    ByScore,
    ByTime,
}
