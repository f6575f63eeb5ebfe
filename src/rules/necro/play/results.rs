//! How games have ended: the best of each contest, and the latest runs.

use crate::necro::{Game, Kind, Marks, Mode, Setup, Source, UpgradeSet};

/// Of the results on generated maps and of past days, the oldest beyond this many are forgotten.
const REMEMBERED_SEEDS: usize = 50;
const REMEMBERED_RUNS: usize = 50;

/// How a game has ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Outcome {
    pub setup: Setup,
    /// The number of the ruleset. Results of different rulesets never compete.
    pub ruleset: u8,
    pub is_won: bool,
    pub score: u32,
    pub frames: u32,
    /// How many nights have been outlived.
    pub nights: u8,
    pub largest_horde: u16,
    pub upgrades: UpgradeSet,
    pub killer: Option<Kind>,
    pub marks: Marks,
}

impl Game {
    pub fn outcome(&self) -> Option<Outcome> {
        self.world().ending().map(|_| self.standing())
    }

    /// The outcome that the game would have if it ended now.
    pub(super) fn standing(&self) -> Outcome {
        let world = self.world();
        Outcome {
            setup: self.setup(),
            ruleset: world.rules.number,
            is_won: world.is_won(),
            score: world.score(),
            frames: world.time(),
            nights: world.nights_outlived(),
            largest_horde: world.tally.largest_horde,
            upgrades: world.upgrades.taken().iter().copied().collect(),
            killer: world.killer,
            marks: self.marks,
        }
    }
}

impl Setup {
    /// Each day and each generated map is a contest of its own.
    fn is_contest_of_a_seed(self) -> bool {
        self.mode == Mode::Daily || self.source == Source::Generated
    }

    /// A necromancer's runs with one region, curse and difficulty are one contest, whatever their maps.
    fn competes_with(self, other: Self) -> bool {
        let contest = |Self { terms, .. }| (terms.hero, terms.region, terms.curse);
        let is_alike = match (self.mode, other.mode) {
            (Mode::Fight, Mode::Fight) => self.source == other.source,
            (Mode::Run | Mode::FirstRun, Mode::Run | Mode::FirstRun) => contest(self) == contest(other),
            (mode, other) => mode == other,
        };
        is_alike
            && self.difficulty == other.difficulty
            && (self.seed == other.seed || !self.is_contest_of_a_seed())
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Results {
    /// The best of each contest, the oldest first.
    pub(crate) bests: Vec<Outcome>,
    /// The latest runs, the oldest first.
    pub(crate) runs: Vec<Outcome>,
}

impl Results {
    pub(super) fn best(&self, setup: Setup, ruleset: u8) -> Option<Outcome> {
        self.bests.iter().copied().find(|best| best.ruleset == ruleset && best.setup.competes_with(setup))
    }

    /// Entering the same outcome again changes nothing.
    pub(super) fn enter(&mut self, outcome: Outcome) {
        let best = self.best(outcome.setup, outcome.ruleset);
        if best.is_none_or(|best| (best.is_won, best.score) < (outcome.is_won, outcome.score)) {
            self.bests.retain(|&other| Some(other) != best);
            self.bests.push(outcome);
            let is_of_a_seed = |result: &Outcome| result.setup.is_contest_of_a_seed();
            if self.bests.iter().filter(|result| is_of_a_seed(result)).count() > REMEMBERED_SEEDS {
                self.bests.remove(self.bests.iter().position(is_of_a_seed).unwrap_or_default());
            }
        }
        if outcome.setup.mode != Mode::Fight && !self.runs.contains(&outcome) {
            // A run that has gone on after its win takes the place of that win.
            self.runs
                .pop_if(|last| last.is_won && last.setup == outcome.setup && last.nights < outcome.nights);
            self.runs.push(outcome);
            self.runs.drain(..self.runs.len().saturating_sub(REMEMBERED_RUNS));
        }
    }
}
