//! How a game begins: a scenario's fight, or a run with one of three necromancers.

use crate::{
    necro::{DRAWN, Difficulty, Ruleset, Source, Spell, Upgrade, World},
    rng::Seed,
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Hero {
    #[default]
    Necromancer,
    Alchemist,
    Witch,
}

impl Hero {
    pub const ALL: [Self; 3] = [Self::Necromancer, Self::Alchemist, Self::Witch];

    /// The spell and the upgrade that a run starts with.
    pub fn gifts(self) -> Option<(Spell, Upgrade)> {
        match self {
            Self::Necromancer => None,
            Self::Alchemist => Some((Spell::Burst, Upgrade::Volatile)),
            Self::Witch => Some((Spell::GraveStep, Upgrade::Furrow)),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// One short fight against the scenario's own aliens.
    Fight,
    Run(Hero),
    /// A run that teaches.
    FirstRun,
    /// A run whose seed is a date, as in 20261225.
    Daily,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Setup {
    pub source: Source,
    pub seed: Seed,
    pub difficulty: Difficulty,
    pub mode: Mode,
}

impl Setup {
    pub const fn fight(source: Source, seed: Seed, difficulty: Difficulty) -> Self {
        Self { source, seed, difficulty, mode: Mode::Fight }
    }

    /// The seed picks one of the drawn scenarios. The lesson's map is too small for a run.
    pub fn run(mode: Mode, seed: Seed, difficulty: Difficulty) -> Self {
        let index = seed.branch(0).rng().between(1, DRAWN.len() as i32 - 1) as usize;
        Self { source: Source::Drawn(index), seed, difficulty, mode }
    }

    /// It is the same for everyone.
    pub fn daily(year: u32, month: u32, day: u32) -> Self {
        Self::run(Mode::Daily, Seed(u64::from(year * 10_000 + month * 100 + day)), Difficulty::Normal)
    }

    pub fn hero(self) -> Hero {
        if let Mode::Run(hero) = self.mode { hero } else { Hero::default() }
    }

    pub fn world(self) -> World {
        let scenario = self.source.scenario(self.seed);
        if self.mode == Mode::Fight {
            return World::new(Ruleset::CURRENT, &scenario, self.seed, self.difficulty);
        }
        let mut world = World::for_run(Ruleset::CURRENT, &scenario, self.seed, self.difficulty);
        if let Some((spell, upgrade)) = self.hero().gifts() {
            world.learn(spell);
            world.upgrades.push(upgrade);
        }
        if self.mode == Mode::FirstRun {
            world.begin_lesson();
        }
        world
    }
}
