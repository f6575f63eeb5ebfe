//! The public part of a battle: each shot that was called, and its answer. It holds no fleet.
//!
//! Shots are called and answered in volleys. A volley is a single shot under every ruleset but Salvo.

use std::ops::Range;

use super::{BySide, Chart, Outcome, Side, Wreck};
use crate::sea::{Area, Cell, Refusal, Ruleset, Turn};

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
        Self { ruleset, starter, announces: announces || ruleset.always_announces(), is_solo: false }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Won(Side),
    Draw,
}

impl Ending {
    pub fn winner(self) -> Option<Side> {
        if let Self::Won(side) = self { Some(side) } else { None }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Log {
    terms: Terms,
    shots: Vec<Shot>,
    /// The part of the shots that each volley takes.
    volleys: Vec<Range<usize>>,
    charts: BySide<Chart>,
    called: Vec<Cell>,
    resigned: Option<Side>,
}

impl Log {
    pub fn new(terms: Terms) -> Self {
        let charts = BySide::both(Chart::new(terms.ruleset, terms.announces));
        Self { terms, shots: Vec::new(), volleys: Vec::new(), charts, called: Vec::new(), resigned: None }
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

    /// The volleys of `side` that have been answered.
    pub fn volleys(&self, side: Side) -> impl DoubleEndedIterator<Item = &[Shot]> {
        let volleys = self.volleys.iter().map(|part| &self.shots[part.clone()]);
        volleys.filter(move |volley| volley.first().is_some_and(|shot| shot.by == side))
    }

    /// The volley is empty if `side` has not fired.
    pub fn last_volley(&self, side: Side) -> &[Shot] {
        self.volleys(side).next_back().unwrap_or_default()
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

    /// The ships that `side` has been told that it has sunk, in the order in which they went down.
    pub fn wrecks(&self, side: Side) -> impl Iterator<Item = Wreck> {
        self.shots_by(side).filter_map(|shot| shot.outcome.wreck())
    }

    /// Whether `side` has been told that it has sunk this ship of the ruleset. Equal ships without names go down in the
    /// ruleset's order.
    pub fn has_sunk(&self, side: Side, ship: usize) -> bool {
        let ruleset = self.terms.ruleset;
        let kind = |index: usize| (u32::from(ruleset.ships()[index]), ruleset.class(index));
        let sunk = self.wrecks(side).filter(|wreck| (wreck.decks.len(), wreck.class) == kind(ship)).count();
        sunk > (0..ship).filter(|&earlier| kind(earlier) == kind(ship)).count()
    }

    /// The volley that waits for its answers, which is empty if none does.
    pub fn called(&self) -> &[Cell] {
        &self.called
    }

    pub fn resigned(&self) -> Option<Side> {
        self.resigned
    }

    pub fn has_found_all(&self, side: Side) -> bool {
        self.decks_found(side) >= self.terms.ruleset.decks()
    }

    pub fn ending(&self) -> Option<Ending> {
        if let Some(side) = self.resigned {
            return Some(Ending::Won(side.other()));
        }
        let Terms { ruleset, starter, is_solo, .. } = self.terms;
        if ruleset.turn() == Turn::Salvo && !is_solo && self.shots.last()?.by == starter {
            return None;
        }
        let winner = Side::BOTH.into_iter().find(|&side| self.has_found_all(side))?;
        Some(if self.has_found_all(winner.other()) { Ending::Draw } else { Ending::Won(winner) })
    }

    pub fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    pub fn winner(&self) -> Option<Side> {
        self.ending()?.winner()
    }

    /// Whose volley it is, until the battle is over.
    pub fn turn(&self) -> Option<Side> {
        if self.is_over() {
            return None;
        }
        let Some(last) = self.shots.last() else { return Some(self.terms.starter) };
        let earns_another = self.terms.ruleset.turn() == Turn::UntilAMiss && last.outcome != Outcome::Miss;
        Some(if self.terms.is_solo || earns_another { last.by } else { last.by.other() })
    }

    /// The number of shots in the next volley of `side`. In a salvo battle's last turn, a fleet that has just gone down
    /// fires with the ships that the last volley sank.
    pub fn volley_size(&self, side: Side) -> usize {
        let ruleset = self.terms.ruleset;
        if ruleset.turn() != Turn::Salvo {
            return 1;
        }
        let just_sunk =
            || self.last_volley(side.other()).iter().filter_map(|shot| shot.outcome.wreck()).count();
        let guns = match ruleset.ships().len().saturating_sub(self.wrecks(side.other()).count()) {
            0 => just_sunk(),
            afloat => afloat,
        };
        guns.min((Area::ALL - self.chart(side).shot()).len() as usize).max(1)
    }

    pub(in crate::sea) fn call(&mut self, by: Side, volley: &[Cell]) -> Result<(), Refusal> {
        self.check(by, volley)?;
        self.called = volley.to_vec();
        Ok(())
    }

    /// Passes if `by` may call this volley now.
    pub(in crate::sea) fn check(&self, by: Side, volley: &[Cell]) -> Result<(), Refusal> {
        let cells: Area = volley.iter().copied().collect();
        if self.turn().ok_or(Refusal::NotNow)? != by {
            Err(Refusal::NotYourTurn)
        } else if self.chart(by).shot().meets(cells) || cells.len() as usize != volley.len() {
            Err(Refusal::AlreadyShot)
        } else if !self.called.is_empty() {
            Err(Refusal::AwaitsAnswer)
        } else if volley.len() != self.volley_size(by) {
            Err(Refusal::SalvoIsIncomplete)
        } else {
            Ok(())
        }
    }

    /// Completes the volley that was called, if there is one, with an outcome for each of its shots.
    pub(in crate::sea) fn answer(&mut self, outcomes: &[Outcome]) -> &[Shot] {
        let start = self.shots.len();
        if let Some(by) = self.turn().filter(|_| !self.called.is_empty()) {
            for (cell, &outcome) in std::mem::take(&mut self.called).into_iter().zip(outcomes) {
                self.charts[by].record(cell, outcome);
                self.shots.push(Shot { by, cell, outcome });
            }
            self.volleys.push(start..self.shots.len());
        }
        &self.shots[start..]
    }

    pub(in crate::sea) fn resign(&mut self, side: Side) {
        self.resigned = Some(side);
        self.called.clear();
    }
}
