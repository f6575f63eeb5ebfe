//! All of a player's puzzles: the one on show, those that wait, and the streak.

use super::{Attempt, Move, Puzzle};
use crate::{
    daily::{Day, Streak},
    sea::Refusal,
};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct PuzzleBook {
    /// The puzzles that have been begun, and the latest daily one. The one that was last on show comes last.
    pub(crate) attempts: Vec<Attempt>,
    /// Whether that one is on show, in place of the battle.
    pub(crate) is_open: bool,
    pub(crate) streak: Streak,
}

impl PuzzleBook {
    pub fn on_show(&self) -> Option<&Attempt> {
        self.attempts.last().filter(|_| self.is_open)
    }

    pub fn streak(&self) -> Streak {
        self.streak
    }

    pub fn of_day(&self, day: Day) -> Option<&Attempt> {
        self.attempts.iter().find(|attempt| attempt.daily.is_some_and(|daily| daily.day == day))
    }

    /// The puzzles that have been begun and are not on show, the latest first.
    pub fn unfinished(&self) -> impl Iterator<Item = &Attempt> {
        self.attempts.iter().rev().skip(self.is_open.into()).filter(|attempt| is_unfinished(attempt))
    }

    /// Shows a puzzle. One that has been begun goes on where it was left. `today` is given if the puzzle is today's.
    pub fn open(&mut self, puzzle: Puzzle, today: Option<Day>) {
        let begun = self.attempts.iter().position(|attempt| attempt.puzzle == puzzle);
        let attempt = match begun {
            Some(index) => self.attempts.remove(index),
            None => Attempt::new(puzzle, today.map(|today| self.streak.attempt(today, today))),
        };
        let latest_day = self.attempts.iter().chain([&attempt]).filter_map(day_of).max();
        self.attempts
            .retain(|other| is_unfinished(other) || day_of(other).is_some_and(|day| Some(day) == latest_day));
        self.attempts.push(attempt);
        self.is_open = true;
    }

    pub fn close(&mut self) {
        self.is_open = false;
    }

    /// A day counts for the streak from the first move in its puzzle.
    pub fn make(&mut self, wish: Move) -> Result<(), Refusal> {
        let attempt = self.attempts.last_mut().filter(|_| self.is_open).ok_or(Refusal::NotNow)?;
        attempt.make(wish)?;
        if let Some(daily) = attempt.daily {
            self.streak.count(daily);
        }
        Ok(())
    }

    /// Moves the clock of the puzzle on show, until that is solved.
    pub fn pass_a_second(&mut self) {
        if let Some(attempt) = self.attempts.last_mut().filter(|_| self.is_open) {
            attempt.pass_a_second();
        }
    }
}

fn is_unfinished(attempt: &Attempt) -> bool {
    attempt.has_marks() && !attempt.is_solved()
}

fn day_of(attempt: &Attempt) -> Option<Day> {
    attempt.daily.map(|daily| daily.day)
}
