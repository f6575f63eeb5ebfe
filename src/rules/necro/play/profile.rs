//! What stays with a player from game to game: choices, what has been earned, and the best results.

use crate::necro::{
    Difficulty, Ending, Game, Hero, Mode, Refusal, Ruleset, Setup, Source,
    ruleset::{Feat, HeroStats, Ranking},
};
use crate::rng::Seed;

/// Of the results on generated maps and of past days, the oldest beyond this many are forgotten.
const REMEMBERED_SEEDS: usize = 50;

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
}

impl Game {
    pub fn outcome(&self) -> Option<Outcome> {
        let world = self.world();
        world.ending()?;
        Some(Outcome {
            setup: self.setup(),
            ruleset: world.rules.number,
            is_won: world.is_won(),
            score: world.score(),
            frames: world.time(),
            nights: world.nights_outlived(),
            largest_horde: world.tally.largest_horde,
        })
    }
}

impl Setup {
    /// Each day and each generated map is a contest of its own.
    fn is_contest_of_a_seed(self) -> bool {
        self.mode == Mode::Daily || self.source == Source::Generated
    }

    /// A necromancer's runs at one difficulty are one contest, whatever their maps.
    fn competes_with(self, other: Self) -> bool {
        let is_alike = match (self.mode, other.mode) {
            (Mode::Fight, Mode::Fight) => self.source == other.source,
            (Mode::Run | Mode::FirstRun, Mode::Run | Mode::FirstRun) => self.terms.hero == other.terms.hero,
            (mode, other) => mode == other,
        };
        is_alike
            && self.difficulty == other.difficulty
            && (self.seed == other.seed || !self.is_contest_of_a_seed())
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Profile {
    pub difficulty: Difficulty,
    pub(crate) hero: Hero,
    pub is_music_muted: bool,
    pub auto_casts: bool,
    /// Whether a first night has been outlived, or the lesson won.
    pub(crate) is_taught: bool,
    pub(crate) earned: Vec<Hero>,
    /// The earned necromancers of whom the player has yet to be told.
    pub(crate) unannounced: Vec<Hero>,
    /// The best of each contest, the oldest first.
    pub(crate) results: Vec<Outcome>,
}

impl Profile {
    pub fn hero(&self) -> Hero {
        self.hero
    }

    pub fn has(&self, hero: Hero) -> bool {
        Ruleset::CURRENT.hero(hero).feat.is_none() || self.earned.contains(&hero)
    }

    pub fn unannounced(&self) -> &[Hero] {
        &self.unannounced
    }

    pub fn note_announced(&mut self, heroes: &[Hero]) {
        self.unannounced.retain(|hero| !heroes.contains(hero));
    }

    pub fn choose(&mut self, hero: Hero) -> Result<(), Refusal> {
        if !self.has(hero) {
            return Err(Refusal::NotEarned);
        }
        self.hero = hero;
        Ok(())
    }

    /// The run that Start begins.
    pub fn next_run(&self, seed: Seed) -> Setup {
        let mode = if self.is_taught { Mode::Run } else { Mode::FirstRun };
        Setup::run(mode, seed, self.difficulty, self.hero.into())
    }

    pub fn results(&self) -> &[Outcome] {
        &self.results
    }

    /// The best result of a contest under a ruleset.
    pub fn best(&self, setup: Setup, ruleset: u8) -> Option<Outcome> {
        self.results
            .iter()
            .copied()
            .find(|result| result.ruleset == ruleset && result.setup.competes_with(setup))
    }

    /// Notes what a game has earned so far, and its result if it is over and the best yet.
    pub fn enter(&mut self, game: &Game) {
        let world = game.world();
        if world.rules.score.ranking != Ranking::ByScore {
            return;
        }
        let nights = world.nights_outlived();
        self.is_taught |= nights > 0 || (world.guide.is_lesson && world.ending() == Some(Ending::Won));
        for &HeroStats { hero, feat, .. } in world.rules.heroes {
            let is_earned = feat.is_some_and(|feat| match feat {
                Feat::Nights(least) => nights >= least,
                Feat::Horde(least) => world.tally.largest_horde >= least,
            });
            if is_earned && !self.has(hero) {
                self.earned.push(hero);
                self.unannounced.push(hero);
            }
        }
        let is_best = |outcome: &Outcome| {
            self.best(outcome.setup, outcome.ruleset)
                .is_none_or(|best| (best.is_won, best.score) < (outcome.is_won, outcome.score))
        };
        if let Some(outcome) = game.outcome().filter(is_best) {
            self.keep(outcome);
        }
    }

    fn keep(&mut self, outcome: Outcome) {
        let beaten = self.best(outcome.setup, outcome.ruleset);
        self.results.retain(|&result| Some(result) != beaten);
        self.results.push(outcome);
        let is_of_a_seed = |result: &Outcome| result.setup.is_contest_of_a_seed();
        if self.results.iter().filter(|result| is_of_a_seed(result)).count() > REMEMBERED_SEEDS {
            self.results.remove(self.results.iter().position(is_of_a_seed).unwrap_or_default());
        }
    }
}
