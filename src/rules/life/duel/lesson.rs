//! The lesson: an exercise for each kind of move, played as white in a corner of the board.

use super::{Cell, Field, HEIGHT, Move, Outcome, Position, Refusal, WIDTH};
use crate::life::battle::Colour;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exercise {
    /// Watch one generation.
    Pass,
    /// Save a pair that would die, at the cost of two lone cells.
    Birth,
    /// Win at once.
    Kill,
}

impl Exercise {
    pub const ALL: [Self; 3] = [Self::Pass, Self::Birth, Self::Kill];

    /// The exercise's place in the lesson, from 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self.number()).copied()
    }

    pub(super) fn hints(self) -> Vec<Cell> {
        let places: &[_] = if self == Self::Birth { &[(3, 4), (1, 6), (7, 1)] } else { &[] };
        places.iter().filter_map(|&(x, y)| Cell::at(x, y)).collect()
    }

    #[rustfmt::skip]
    fn rows(self) -> [&'static str; 8] {
        match self {
            Self::Pass => [
                "ww.......",
                "ww.......",
                ".........",
                "...wwb...",
                ".........",
                ".........",
                ".......bb",
                ".......bb",
            ],
            Self::Birth => [
                ".........",
                ".......w.",
                ".........",
                "...ww....",
                ".........",
                ".........",
                ".w.....bb",
                ".......bb",
            ],
            Self::Kill => [
                "ww.......",
                "ww.....b.",
                ".........",
                ".........",
                "....bbb..",
                ".........",
                ".b.......",
                ".........",
            ],
        }
    }

    fn is_solved_by(self, chosen: Move, after: &Position) -> bool {
        match self {
            Self::Pass => chosen == Move::Pass,
            Self::Birth => after.field.counts().white >= 3,
            Self::Kill => after.outcome() == Some(Outcome::Won(Colour::White)),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Lesson {
    pub exercise: Exercise,
    pub(super) position: Position,
}

impl Lesson {
    /// The columns and rows that the exercises use, from the top left.
    pub(super) const SIZE: [u8; 2] = [WIDTH / 2, HEIGHT / 2];

    pub(super) fn at(exercise: Exercise) -> Self {
        let field = Field::from_rows(&exercise.rows()).expect("an exercise fits the board");
        Self { exercise, position: Position::opening(field) }
    }

    pub fn is_solved(&self) -> bool {
        self.position.moves_made() > 0
    }

    /// Only a move that solves the exercise is made.
    pub(super) fn play(&mut self, chosen: Move) -> Result<(), Refusal> {
        let after = self.position.play(chosen)?;
        if !self.exercise.is_solved_by(chosen, &after) {
            return Err(Refusal::MissesTheGoal);
        }
        self.position = after;
        Ok(())
    }
}
