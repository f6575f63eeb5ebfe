//! Battleship solitaire. A School fleet is hidden, and the number of decks in each line is given, with a few cells.
//!
//! Every [`Puzzle`] can be solved by the [`Step`]s of the solver. Each step is a sound deduction, so a puzzle has no
//! second solution.

mod attempt;
mod book;
mod clues;
mod maker;
mod marks;
mod solver;

pub use self::{
    attempt::{Attempt, Hint, Move},
    book::PuzzleBook,
    clues::{Clues, Line, Piece},
    maker::Maker,
    marks::{Mark, Marks},
    solver::{Fault, Reason, Step},
};
use crate::sea::{Area, Fleet, Ruleset};

pub const RULESET: Ruleset = Ruleset::School;

/// A puzzle's level is that of the hardest step which it needs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "lab", derive(clap::ValueEnum))]
pub enum Difficulty {
    /// The steps use the counts, the given cells, and that ships never touch.
    Easy,
    /// The steps also use where the ships that are left can lie.
    Medium,
    /// The steps also look ahead from a cell, to see that a mark there leads to a fault.
    Hard,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Puzzle {
    solution: Fleet,
    clues: Clues,
    difficulty: Difficulty,
}

impl Puzzle {
    /// There is no puzzle unless the solver can find the fleet from these given cells.
    pub fn new(solution: Fleet, given: Area) -> Option<Self> {
        let clues = Clues::of(solution.decks(), given);
        let difficulty = solver::solve(&clues, Difficulty::Hard).filter(|_| solution.ruleset() == RULESET)?;
        Some(Self { solution, clues, difficulty })
    }

    pub fn solution(&self) -> Fleet {
        self.solution
    }

    pub fn clues(&self) -> &Clues {
        &self.clues
    }

    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }
}
