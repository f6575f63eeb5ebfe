//! How a game begins: a scenario's fight, or a run with one of the necromancers.

use crate::{
    daily::Day,
    necro::{Difficulty, Ruleset, Source, Terms, World},
    rng::Seed,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// One short fight against the scenario's own aliens.
    Fight,
    Run,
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
    pub terms: Terms,
}

impl Setup {
    pub const fn fight(source: Source, seed: Seed, difficulty: Difficulty) -> Self {
        Self { source, seed, difficulty, mode: Mode::Fight, terms: Terms::PLAIN }
    }

    /// The seed picks one of the ruleset's maps.
    pub fn run(mode: Mode, seed: Seed, difficulty: Difficulty, terms: Terms) -> Self {
        Self { source: Ruleset::CURRENT.run_map(terms.region, seed), seed, difficulty, mode, terms }
    }

    /// A day's run is the same for everyone, whatever they have earned.
    pub fn daily(day: Day) -> Self {
        let rules = Ruleset::CURRENT;
        let mut rng = day.seed().branch(1).rng();
        let mut one_of = |count: usize| rng.below(count as u32) as usize;
        let terms = Terms {
            hero: rules.heroes[one_of(rules.heroes.len())].hero,
            region: rules.regions[one_of(rules.regions.len())].region,
            twist: Some(one_of(rules.twists.len()) as u8),
            ..Terms::PLAIN
        };
        Self::run(Mode::Daily, day.seed(), Difficulty::Normal, terms)
    }

    pub fn world(self) -> World {
        self.world_by(Ruleset::CURRENT)
    }

    pub(super) fn world_by(self, rules: &'static Ruleset) -> World {
        let scenario = rules.scenario(self.source, self.seed);
        let run = || World::for_run(rules, &scenario, self.seed, self.difficulty, self.terms);
        match self.mode {
            Mode::Fight => World::new(rules, &scenario, self.seed, self.difficulty),
            Mode::Run | Mode::Daily => run(),
            Mode::FirstRun => run().into_lesson(),
        }
    }
}
