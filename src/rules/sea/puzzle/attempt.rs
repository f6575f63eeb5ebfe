//! A puzzle as a player works on it: the marks, undo, the clock and the hints.

use super::{Difficulty, Line, Mark, Marks, Puzzle, RULESET, Step, solver};
use crate::{
    daily::DailyAttempt,
    sea::{Area, Cell, Link, Refusal, Ship},
};

const MOST_STEPS_OF_UNDO: usize = 1000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Move {
    /// Changes a cell from blank to water, from water to a deck, or from a deck to blank.
    Cycle(Cell),
    /// Goes on from the last [`Self::Cycle`] with the same mark, in the same step of undo. It fills only a cell that is
    /// blank, or is as the first cell was.
    DragTo(Cell),
    /// Puts a deck in a cell, or takes the deck out.
    ToggleDeck(Cell),
    /// Fills the blank cells of a line with water.
    Flood(Line),
    Clear,
    Undo,
    /// Shows a hint, or else does what the hint on show says.
    Hint,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hint {
    /// The mark in this cell is wrong.
    Mistake(Cell),
    Step(Step),
}

impl Hint {
    /// The cells that the hint points at.
    pub fn cells(self) -> Area {
        match self {
            Self::Mistake(cell) => cell.into(),
            Self::Step(step) => step.marks.filled(),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Attempt {
    pub(crate) puzzle: Puzzle,
    pub(crate) daily: Option<DailyAttempt>,
    /// The player's marks, which leave the given cells out.
    pub(crate) marks: Marks,
    /// What Undo brings back, the latest last.
    pub(crate) earlier: Vec<Marks>,
    pub(crate) seconds: u32,
    pub(crate) hints_taken: u32,
    /// The hint on show, and the mark that the cell of the last move had before it was cycled. They are not stored.
    hint: Option<Hint>,
    drag_from: Option<Mark>,
}

impl Attempt {
    pub(crate) fn new(puzzle: Puzzle, daily: Option<DailyAttempt>) -> Self {
        let (marks, earlier, seconds, hints_taken, hint, drag_from) = Default::default();
        Self { puzzle, daily, marks, earlier, seconds, hints_taken, hint, drag_from }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn daily(&self) -> Option<DailyAttempt> {
        self.daily
    }

    pub fn link(&self) -> Link {
        let day = self.daily.map(|daily| daily.day);
        Link::Puzzle { solution: self.puzzle.solution(), given: self.puzzle.clues().given(), day }
    }

    /// The player's marks together with the given cells.
    pub fn marks(&self) -> Marks {
        self.marks | self.puzzle.clues().marks()
    }

    pub fn seconds(&self) -> u32 {
        self.seconds
    }

    pub fn hints_taken(&self) -> u32 {
        self.hints_taken
    }

    pub fn hint(&self) -> Option<Hint> {
        self.hint
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn has_marks(&self) -> bool {
        self.marks != Marks::default()
    }

    /// The water need not be filled in.
    pub fn is_solved(&self) -> bool {
        self.marks().decks == self.puzzle.solution().decks()
    }

    /// The straight groups of decks that no ship is too short for, and whether each is whole. A ship is whole if it
    /// cannot go on, as far as the marks and the shapes of the given cells show.
    pub fn ships(&self) -> Vec<(Ship, bool)> {
        let Marks { decks, water } = self.marks();
        let water = if self.is_solved() {
            Area::ALL - decks
        } else {
            water | solver::around_given_ends(self.puzzle.clues())
        };
        let closed: Area = Marks { decks, water }.closed_ships().collect();
        let longest = RULESET.ships()[0];
        let ship = |group: Area| {
            let ship = Ship::covering(group).filter(|ship| ship.decks <= longest)?;
            Some((ship, closed.meets(group) || ship.decks == longest))
        };
        decks.groups().filter_map(ship).collect()
    }

    /// The decks that break a rule whatever the solution is: they touch at a corner, make too long a ship, or lie
    /// where a given cell's shape shows water.
    pub fn misplaced_decks(&self) -> Area {
        let decks = self.marks().decks;
        let too_long: Area = decks.groups().filter(|group| group.len() > RULESET.ships()[0].into()).collect();
        too_long | (decks & (decks.corners() | solver::around_given_ends(self.puzzle.clues())))
    }

    /// Whether each ship of the fleet's list is whole on the board.
    pub fn ticks(&self) -> Vec<bool> {
        let mut whole: Vec<u8> =
            self.ships().iter().filter(|(_, is_whole)| *is_whole).map(|(ship, _)| ship.decks).collect();
        let tick =
            |size| whole.iter().position(|found| found == size).map(|index| whole.remove(index)).is_some();
        RULESET.ships().iter().map(tick).collect()
    }

    pub(super) fn pass_a_second(&mut self) {
        self.seconds = self.seconds.saturating_add((!self.is_solved()).into());
    }

    /// A refused move changes nothing.
    pub(super) fn make(&mut self, wish: Move) -> Result<(), Refusal> {
        let given = self.puzzle.clues().given();
        match wish {
            _ if self.is_solved() => return Err(Refusal::NotNow),
            Move::Cycle(cell) | Move::ToggleDeck(cell) if given.has(cell) => {
                self.drag_from = None;
                return Err(Refusal::CellIsGiven);
            }
            Move::Cycle(cell) => {
                let before = self.marks.at(cell);
                self.write(self.with(before.next(), cell.into()));
                self.drag_from = Some(before);
            }
            Move::DragTo(cell) => {
                let is_like_the_first = |from: &Mark| [*from, Mark::Blank].contains(&self.marks.at(cell));
                if let Some(from) = self.drag_from.filter(is_like_the_first) {
                    self.marks = self.with(from.next(), cell.into());
                }
            }
            Move::ToggleDeck(cell) => self.write(
                self.with(if self.marks.decks.has(cell) { Mark::Blank } else { Mark::Deck }, cell.into()),
            ),
            Move::Flood(line) => self.write(self.with(Mark::Water, line.cells() & self.marks.blank())),
            Move::Clear => self.write(Marks::default()),
            Move::Undo => {
                self.marks = self.earlier.pop().ok_or(Refusal::NothingToUndo)?;
                (self.hint, self.drag_from) = (None, None);
            }
            Move::Hint => match self.hint {
                Some(Hint::Mistake(cell)) => self.write(self.marks - cell.into()),
                Some(Hint::Step(step)) => self.write(self.marks | step.marks),
                None => {
                    self.hint = self.find_a_hint();
                    self.hints_taken = self.hints_taken.saturating_add(1);
                }
            },
        }
        Ok(())
    }

    /// The player's marks, with `mark` in those of `cells` that are not given.
    fn with(&self, mark: Mark, cells: Area) -> Marks {
        (self.marks - cells) | (Marks::of(mark, cells) - self.puzzle.clues().given())
    }

    /// Makes one step of undo, unless the marks are the same.
    fn write(&mut self, marks: Marks) {
        self.drag_from = None;
        if marks != self.marks {
            self.earlier.push(std::mem::replace(&mut self.marks, marks));
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_STEPS_OF_UNDO));
            self.hint = None;
        }
    }

    fn find_a_hint(&self) -> Option<Hint> {
        let decks = self.puzzle.solution().decks();
        let wrong = (self.marks.decks - decks) | (self.marks.water & decks);
        match wrong.cells().next() {
            Some(cell) => Some(Hint::Mistake(cell)),
            None => solver::next_step(self.puzzle.clues(), self.marks(), Difficulty::Hard).map(Hint::Step),
        }
    }
}
