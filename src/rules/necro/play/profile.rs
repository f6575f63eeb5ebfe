//! What stays with a player from game to game: choices, deeds, what they have earned, and results.

use std::cmp::Reverse;

use super::{Deeds, Results};
use crate::{
    daily::Streak,
    necro::{
        Difficulty, Ending, Game, Hero, Mode, Outcome, Refusal, Region, Ruleset, Setup, Terms,
        ruleset::{Feat, Measure, Prize, Ranking},
    },
    rng::Seed,
};

const RULES: &Ruleset = Ruleset::CURRENT;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Profile {
    pub difficulty: Difficulty,
    pub(crate) hero: Hero,
    pub(crate) region: Region,
    pub(crate) curse: u8,
    pub is_music_muted: bool,
    pub auto_casts: bool,
    /// Whether a first night has been outlived, or the lesson won.
    pub(crate) is_taught: bool,
    pub(crate) deeds: Deeds,
    /// A prize stays earned, whatever becomes of its feat.
    pub(crate) earned: Vec<Prize>,
    /// The prizes that the start screen and the end screen have yet to tell of.
    pub(crate) unannounced: Vec<Prize>,
    pub(crate) results: Results,
    pub streak: Streak,
}

impl Profile {
    /// The terms of the next run.
    pub fn terms(&self) -> Terms {
        let locked =
            RULES.upgrades.everything().filter(|&upgrade| !self.has(Prize::Upgrade(upgrade))).collect();
        Terms { hero: self.hero, region: self.region, curse: self.curse, twist: None, locked }
    }

    pub fn is_taught(&self) -> bool {
        self.is_taught
    }

    pub fn has(&self, prize: Prize) -> bool {
        let is_free = match prize {
            Prize::Curse(curse) => curse == 0,
            _ => RULES.feats.iter().all(|feat| feat.prize != prize),
        };
        is_free || self.earned.contains(&prize)
    }

    /// The prizes in the order in which they were earned.
    pub fn earned(&self) -> &[Prize] {
        &self.earned
    }

    pub fn unannounced(&self) -> &[Prize] {
        &self.unannounced
    }

    pub fn note_announced(&mut self, prizes: &[Prize]) {
        self.unannounced.retain(|prize| !prizes.contains(prize));
    }

    /// Takes a necromancer, a region or a curse for the next run.
    pub fn choose(&mut self, prize: Prize) -> Result<(), Refusal> {
        match prize {
            _ if !self.has(prize) => return Err(Refusal::NotEarned),
            Prize::Hero(hero) => self.hero = hero,
            Prize::Region(region) => self.region = region,
            Prize::Curse(curse) => self.curse = curse,
            Prize::Upgrade(_) => return Err(Refusal::NotOffered),
        }
        Ok(())
    }

    /// The run that Start begins.
    pub fn next_run(&self, seed: Seed) -> Setup {
        let mode = if self.is_taught { Mode::Run } else { Mode::FirstRun };
        Setup::run(mode, seed, self.difficulty, self.terms())
    }

    pub fn deeds(&self) -> &Deeds {
        &self.deeds
    }

    /// How far a feat has got, up to its goal.
    pub fn progress(&self, feat: &Feat) -> u32 {
        if self.has(feat.prize) { feat.goal } else { self.deeds.count(feat.measure).min(feat.goal) }
    }

    /// The feats that the player can work on now, the nearest to its goal first. A feat of one step counts as half
    /// done.
    pub fn nearest_feats(&self) -> Vec<&'static Feat> {
        let is_open = |feat: &&Feat| match feat.measure {
            _ if self.has(feat.prize) => false,
            Measure::NightsIn(region) | Measure::WinsIn(region) => self.has(Prize::Region(region)),
            Measure::WinsAs(hero) => self.has(Prize::Hero(hero)),
            Measure::Curse | Measure::EndlessNights => self.has(Prize::Curse(1)),
            _ => true,
        };
        let mut feats: Vec<_> = RULES.feats.iter().filter(is_open).collect();
        feats.sort_by_key(|feat| Reverse(1000 * (self.progress(feat) + 1) / (feat.goal + 1)));
        feats
    }

    /// The best of each contest, the oldest first.
    pub fn results(&self) -> &[Outcome] {
        &self.results.bests
    }

    /// The latest fifty runs, the oldest first.
    pub fn runs(&self) -> &[Outcome] {
        &self.results.runs
    }

    /// The best result of a contest under a ruleset.
    pub fn best(&self, setup: Setup, ruleset: u8) -> Option<Outcome> {
        self.results.best(setup, ruleset)
    }

    /// Notes how far a game has got and its result if it is over, adds deeds that have not been added before, and
    /// gives what all that earns.
    pub fn enter(&mut self, game: &Game, deeds: &Deeds) {
        let world = game.world();
        self.deeds.add(deeds);
        if world.rules.score.ranking == Ranking::ByScore {
            let has_won_the_lesson = world.guide.is_lesson && world.ending() == Some(Ending::Won);
            self.is_taught |= world.nights_outlived() > 0 || has_won_the_lesson;
            self.deeds.note_progress(game.standing(), world.endless_nights());
            game.outcome().into_iter().for_each(|outcome| self.results.enter(outcome));
        }
        self.give_prizes();
    }

    /// Gives the prize of each feat that is done, and opens the curse after the heaviest that has been beaten.
    pub fn give_prizes(&mut self) {
        let done = RULES.feats.iter().filter(|feat| self.deeds.count(feat.measure) >= feat.goal);
        let open = if self.deeds.count(Measure::Wins) > 0 {
            self.deeds.count(Measure::Curse).saturating_add(1)
        } else {
            0
        };
        let curses = (1..=RULES.curses.len() as u8).take(open as usize).map(Prize::Curse);
        let new: Vec<_> =
            done.map(|feat| feat.prize).chain(curses).filter(|&prize| !self.has(prize)).collect();
        self.earned.extend(&new);
        self.unannounced.extend(new);
    }
}
