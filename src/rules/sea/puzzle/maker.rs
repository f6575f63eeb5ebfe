//! Makes a puzzle of a wanted level.
//!
//! The maker hides a fleet and solves it by the steps of that level. Wherever those run out, it gives one more cell. It
//! begins again with another fleet if easier steps would do, or if a hard puzzle would give too many cells.

use std::ops::RangeInclusive;

use super::{Clues, Difficulty, Marks, Puzzle, RULESET, solver};
use crate::{
    daily::Day,
    rng::{Rng, Seed},
    sea::{Area, Fleet},
};

/// The cells that a hard puzzle gives. With fewer, looking ahead is slow and seldom leads anywhere.
const GIVEN_IF_HARD: RangeInclusive<u32> = 3..=6;
/// A deck tells more than water does, so most given cells are decks.
const PERCENT_OF_DECKS: u32 = 75;

/// The work is done in short stints, so that a page can do a few at a time.
#[derive(Debug, Clone)]
pub struct Maker {
    difficulty: Difficulty,
    rng: Rng,
    solution: Fleet,
    clues: Clues,
    known: Marks,
}

impl Maker {
    pub fn new(difficulty: Difficulty, seed: Seed) -> Self {
        let mut rng = seed.rng();
        let solution = Fleet::random(RULESET, &mut rng);
        Self {
            difficulty,
            rng,
            solution,
            clues: Clues::of(solution.decks(), Area::NONE),
            known: Marks::default(),
        }
    }

    /// The day's puzzle is the same for everyone. It has nothing to do with the day's fleet.
    pub fn of_day(day: Day) -> Self {
        Self::new(Difficulty::Medium, day.seed().branch(1))
    }

    /// Does one stint, and gives the puzzle once it is made.
    pub fn work(&mut self) -> Option<Puzzle> {
        if self.known.decks == self.solution.decks() {
            if self.needs_its_level() {
                return Some(Puzzle {
                    solution: self.solution,
                    clues: self.clues.clone(),
                    difficulty: self.difficulty,
                });
            }
            self.begin_again();
        } else if let Some(step) = solver::next_step(&self.clues, self.known, self.hardest_step()) {
            self.known = self.known | step.marks;
        } else if self.difficulty == Difficulty::Hard && self.clues.given().len() == *GIVEN_IF_HARD.end() {
            self.begin_again();
        } else {
            self.give_a_cell();
        }
        None
    }

    pub fn finish(mut self) -> Puzzle {
        loop {
            if let Some(puzzle) = self.work() {
                return puzzle;
            }
        }
    }

    fn hardest_step(&self) -> Difficulty {
        let has_enough_given = self.clues.given().len() >= *GIVEN_IF_HARD.start();
        if has_enough_given { self.difficulty } else { self.difficulty.min(Difficulty::Medium) }
    }

    fn needs_its_level(&self) -> bool {
        match self.difficulty {
            Difficulty::Easy => true,
            Difficulty::Medium => solver::solve(&self.clues, Difficulty::Easy).is_none(),
            Difficulty::Hard => solver::solve(&self.clues, Difficulty::Medium).is_none(),
        }
    }

    fn begin_again(&mut self) {
        *self = Self::new(self.difficulty, Seed(self.rng.word()));
    }

    fn give_a_cell(&mut self) {
        let (decks, blank) = (self.solution.decks(), self.known.blank());
        let choices = if self.rng.percent(PERCENT_OF_DECKS) { blank & decks } else { blank };
        self.clues = Clues::of(decks, self.clues.given() | choices.pick(&mut self.rng).into_iter().collect());
        self.known = self.known | self.clues.marks();
    }
}
