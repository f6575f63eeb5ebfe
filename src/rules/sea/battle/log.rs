//! The public part of a battle: each shot that was called, and its answer. It holds no fleet.

use super::{BySide, Chart, Outcome, Side};
use crate::sea::{Cell, Refusal, Ruleset};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shot {
    pub by: Side,
    pub cell: Cell,
    pub outcome: Outcome,
}

/// What is settled before the first shot.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Terms {
    pub ruleset: Ruleset,
    pub starter: Side,
    /// Whether both sides are told when a ship has sunk.
    pub announces: bool,
    /// Whether the starter alone shoots, as in a challenge.
    pub is_solo: bool,
}

impl Terms {
    pub fn duel(ruleset: Ruleset, starter: Side, announces: bool) -> Self {
        Self { ruleset, starter, announces, is_solo: false }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Log {
    terms: Terms,
    shots: Vec<Shot>,
    charts: BySide<Chart>,
    called: Option<Cell>,
    resigned: Option<Side>,
}

impl Log {
    pub fn new(terms: Terms) -> Self {
        let charts = BySide::both(Chart::new(terms.ruleset, terms.announces));
        Self { terms, shots: Vec::new(), charts, called: None, resigned: None }
    }

    pub fn terms(&self) -> Terms {
        self.terms
    }

    /// What `side` knows of the other's board.
    pub fn chart(&self, side: Side) -> &Chart {
        &self.charts[side]
    }

    /// The shots that have been answered.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    pub fn shots_by(&self, side: Side) -> impl DoubleEndedIterator<Item = Shot> {
        self.shots.iter().copied().filter(move |shot| shot.by == side)
    }

    pub fn decks_found(&self, side: Side) -> u32 {
        self.chart(side).hits.len()
    }

    /// The decks that `side` had found after each of its shots.
    pub fn race(&self, side: Side) -> Vec<u32> {
        let count = |found: &mut u32, shot: Shot| {
            *found += u32::from(shot.outcome != Outcome::Miss);
            Some(*found)
        };
        self.shots_by(side).scan(0, count).collect()
    }

    /// The shot that waits for its answer.
    pub fn called(&self) -> Option<Cell> {
        self.called
    }

    pub fn resigned(&self) -> Option<Side> {
        self.resigned
    }

    pub fn winner(&self) -> Option<Side> {
        let sank_all = |side: &Side| self.decks_found(*side) == self.terms.ruleset.decks();
        self.resigned.map(Side::other).or_else(|| Side::BOTH.into_iter().find(sank_all))
    }

    /// Whose shot it is, until the battle is over.
    pub fn turn(&self) -> Option<Side> {
        if self.winner().is_some() {
            return None;
        }
        let Some(last) = self.shots.last() else { return Some(self.terms.starter) };
        let fired = self.shots.iter().rev().take_while(|shot| shot.by == last.by).count();
        let passes =
            !self.terms.is_solo && self.terms.ruleset.turn.is_over(fired, last.outcome == Outcome::Miss);
        Some(if passes { last.by.other() } else { last.by })
    }

    pub(in crate::sea) fn call(&mut self, by: Side, cell: Cell) -> Result<(), Refusal> {
        if self.turn().ok_or(Refusal::NotNow)? != by {
            Err(Refusal::NotYourTurn)
        } else if self.chart(by).shot().has(cell) {
            Err(Refusal::AlreadyShot)
        } else if self.called.is_some() {
            Err(Refusal::AwaitsAnswer)
        } else {
            self.called = Some(cell);
            Ok(())
        }
    }

    /// Completes the shot that was called, if there is one.
    pub(in crate::sea) fn answer(&mut self, outcome: Outcome) -> Option<Shot> {
        let shot = Shot { by: self.turn()?, cell: self.called.take()?, outcome };
        self.charts[shot.by].record(shot.cell, outcome);
        self.shots.push(shot);
        Some(shot)
    }

    pub(in crate::sea) fn resign(&mut self, side: Side) {
        self.resigned = Some(side);
        self.called = None;
    }
}
