//! The state of a world, and all that can be read from it.

mod check;
mod choices;
mod places;
mod progress;
mod stats;
mod strength;

pub use progress::{Ending, Objective};
pub use stats::{Change, Stat};
pub(super) use strength::percent;

use crate::{
    necro::{
        Aliens, Body, Boss, Course, Crypt, Difficulty, Dir, Ground, Guide, Hazards, Horde, Kind, Map, Phase,
        Pos, Ruleset, Run, Spell, Spells, Tally, Terms, Upgrades, Vitals, ruleset::RegionStats,
    },
    rng::Seed,
};

/// The parts of a world. The page and the bots get this as a read-only view, and only the rules change it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct State {
    pub rules: &'static Ruleset,
    pub map: Map,
    pub difficulty: Difficulty,
    /// Each frame draws its chances from this seed and its own number.
    pub(crate) seed: Seed,
    pub frame: u32,
    pub player: Body,
    pub vitals: Vitals,
    pub spells: Spells,
    pub upgrades: Upgrades,
    pub horde: Horde,
    pub aliens: Aliens,
    pub ground: Ground,
    pub hazards: Hazards,
    /// A scenario's fight is no run.
    pub run: Option<Run>,
    pub terms: Terms,
    pub course: Course,
    pub crypt: Option<Crypt>,
    pub boss: Option<Boss>,
    pub guide: Guide,
    pub tally: Tally,
    /// The kind of alien that has taken the last of the player's health, or of the crypt's.
    pub killer: Option<Kind>,
    /// The id of the unit that appeared last.
    pub(crate) last_id: u16,
}

impl State {
    /// The necromancer alone on a map.
    pub(crate) fn empty(
        rules: &'static Ruleset,
        map: Map,
        start: Pos,
        seed: Seed,
        difficulty: Difficulty,
    ) -> Self {
        Self {
            rules,
            map,
            difficulty,
            seed,
            frame: 0,
            player: Body::new(0, start, Dir::Right),
            vitals: Vitals {
                health: rules.player.health,
                mana: rules.player.first_mana,
                ..Vitals::default()
            },
            spells: Spells::ready([Spell::Cast, Spell::Heal]),
            upgrades: Upgrades::default(),
            horde: Horde::default(),
            aliens: Aliens::new(Vec::new(), Vec::new(), rules.difficulty(difficulty).alarm_period, 0),
            ground: Ground::default(),
            hazards: Hazards::default(),
            run: None,
            terms: Terms::PLAIN,
            course: Course::default(),
            crypt: None,
            boss: None,
            guide: Guide::default(),
            tally: Tally::default(),
            killer: None,
            last_id: 0,
        }
    }

    pub fn region(&self) -> &'static RegionStats {
        self.rules.region(self.terms.region)
    }

    pub fn phase(&self) -> Option<Phase> {
        self.boss.map(|boss| boss.phase)
    }

    /// Whether the present frame is one of those that come once in a period.
    pub(super) fn every(&self, period: u16) -> bool {
        self.frame.is_multiple_of(period.into())
    }

    /// Frames until the nearest sleeping squad wakes, or else a beacon calls a pod, if either will happen.
    pub fn next_alarm(&self) -> Option<u16> {
        let has_cause = || self.aliens.iter().any(|alien| !alien.awake || alien.kind == Kind::Beacon);
        (!self.guide.is_lesson && self.run.is_none() && has_cause()).then_some(self.aliens.alarm)
    }
}
