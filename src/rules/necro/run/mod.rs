//! A run: five nights of falling pods, with upgrades bought by souls, and then the saucer.

mod nights;
mod pods;
mod powers;
mod saucer;
mod upgrades;

pub use nights::{Crypt, Objective};
pub use pods::Pod;
pub use powers::{ORBIT_TIME, Poison};
pub use saucer::{Phase, Saucer};
pub use upgrades::{Build, Upgrade};

use crate::{
    necro::{Difficulty, Ruleset, Scenario, Spell, World, ruleset::Night},
    rng::Seed,
};

/// How far a run has got. What it has put on the map is in the [`World`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Run {
    /// How many nights have been outlived.
    pub night: u8,
    /// Frames since this one began.
    pub clock: u32,
    pub(crate) next_pod: u16,
    /// How many of `Kind::TROOPS` have landed.
    pub(crate) kinds: u8,
    /// How many of this night's beacons, its captain, or the groups of the saucer's crew have been sent.
    pub(crate) goals_sent: u8,
    /// Those gathered towards the next choice of an upgrade.
    pub souls: u16,
    pub(crate) choices: u8,
}

impl World {
    /// A run takes a scenario's map, graves and bonuses. Its aliens come in pods.
    pub fn for_run(rules: &'static Ruleset, scenario: &Scenario, seed: Seed, difficulty: Difficulty) -> Self {
        let mut world = Self::new(rules, scenario, seed, difficulty);
        world.aliens.clear();
        world.know_spells_to(Some(Spell::Heal));
        world.lesson = false;
        world.health = rules.player.health;
        world.run = Some(Run { kinds: 1, ..Run::default() });
        world
    }

    /// The plan of the present night. The last goes on under the saucer.
    pub(super) fn night(&self) -> Option<&'static Night> {
        let nights = &self.rules.run.nights;
        self.run.map(|run| &nights[usize::from(run.night).min(nights.len() - 1)])
    }
}
