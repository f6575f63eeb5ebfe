//! Picks the engine for the endless plane by trying both, since nothing in a pattern tells which will win.
//!
//! Each runs from the start. HashLife is slow until it has learned the pattern, so it is granted a share of
//! what the whole run would cost the dense engine. Once it is both ahead and faster, the race is over.

use super::{Dense, Engine, HashLife, Limit};
use crate::life::{Board, Cells};

/// The trailing engine gets one part of the work in this many.
const SHARE: f64 = 8.0;
/// The work of one turn.
const TURN: u64 = 10_000;
/// A run that is cheaper than this is not raced.
const TRIFLE: f64 = 300_000.0;

struct Racer<E> {
    engine: E,
    done: u64,
    limit: Option<Limit>,
}

impl<E: Engine> Racer<E> {
    fn new(engine: E) -> Self {
        Self { engine, done: 0, limit: None }
    }

    fn run_to(&mut self, goal: u64) {
        match self.engine.advance(goal - self.done, TURN) {
            Ok(made) => self.done += made,
            Err(limit) => self.limit = Some(limit),
        }
    }

    fn spent(&self) -> f64 {
        self.engine.work() as f64
    }

    fn cost_of_a_generation(&self) -> f64 {
        self.spent() / (self.done as f64).max(0.5)
    }
}

pub struct Race {
    start: Board,
    dense: Option<Racer<Dense>>,
    hash: Option<Racer<HashLife>>,
    work: u64,
}

impl Race {
    pub fn new(board: &Board) -> Self {
        Self { start: board.clone(), dense: Dense::new(board).ok().map(Racer::new), hash: None, work: 0 }
    }

    fn done(&self) -> u64 {
        self.dense.as_ref().map_or(0, |dense| dense.done).max(self.hash.as_ref().map_or(0, |hash| hash.done))
    }

    fn is_denses_turn(&self, goal: u64) -> bool {
        let Some(dense) = self.dense.as_ref().filter(|dense| dense.limit.is_none()) else { return false };
        let whole_run = dense.cost_of_a_generation() * goal as f64;
        let Some(hash) = &self.hash else { return whole_run < TRIFLE };
        let has_had_its_share = hash.spent() > whole_run / SHARE;
        hash.limit.is_some()
            || dense.spent() < hash.spent() / SHARE
            || (has_had_its_share && hash.cost_of_a_generation() > dense.cost_of_a_generation())
    }

    fn take_turn(&mut self, goal: u64) -> Result<(), Limit> {
        if self.is_denses_turn(goal) {
            if let Some(dense) = &mut self.dense {
                dense.run_to(goal);
            }
            return Ok(());
        }
        let hash =
            self.hash.get_or_insert_with(|| Racer::new(HashLife::new(&self.start.cells, self.start.rule)));
        hash.limit.map_or(Ok(()), Err)?;
        hash.run_to(goal);
        self.dense.take_if(|dense| {
            hash.done > dense.done && hash.cost_of_a_generation() < dense.cost_of_a_generation()
        });
        if hash.limit == Some(Limit::Memory) && self.dense.is_none() {
            let dense = Dense::new(&Board { cells: hash.engine.cells(), ..self.start }).ok();
            self.dense = dense.map(|engine| Racer { engine, done: hash.done, limit: None });
        }
        Ok(())
    }
}

impl Engine for Race {
    fn advance(&mut self, generations: u64, effort: u64) -> Result<u64, Limit> {
        let from = self.done();
        let enough = self.work.saturating_add(effort);
        while self.done() < from + generations && self.work < enough {
            match self.take_turn(from + generations) {
                Err(_) if self.done() > from => break,
                outcome => outcome?,
            }
            self.work += TURN;
        }
        Ok(self.done() - from)
    }

    fn work(&self) -> u64 {
        self.work
    }

    fn cells(&self) -> Cells {
        match (&self.dense, &self.hash) {
            (Some(dense), _) if dense.done == self.done() => dense.engine.cells(),
            (_, Some(hash)) => hash.engine.cells(),
            _ => self.start.cells.clone(),
        }
    }
}
