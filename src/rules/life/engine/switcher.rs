//! Runs the endless plane on whichever engine is quicker, and hands the pattern from one to the other.
//!
//! The dense engine's cost can be measured in a few generations. HashLife's cannot, as HashLife is slow until it has
//! learned the pattern. So HashLife runs on trial, and its loss against the dense engine is counted. Once the loss
//! passes an allowance, which is a fraction of the whole run's dense cost, the dense engine takes over.
//!
//! Here "dense" means whichever engine steps the board, which may be the grid of bytes.

use super::{
    Engine, Limit,
    hashlife::{HashingEngine, hashing},
    stepping::stepping,
};
use crate::life::{Board, Cells, Rule};

/// HashLife's allowance is the whole run's dense cost divided by this.
const ALLOWANCE_DIVISOR: f64 = 16.0;
/// Under a rule that is looked up, HashLife learns far more slowly, and so has a smaller allowance.
const LOOKUP_ALLOWANCE_DIVISOR: f64 = 80.0;
/// The work that an engine does before the choice is looked at again.
const TURN: u64 = 50_000;
/// HashLife learns nothing with less work than this.
const LEAST_TRIAL: f64 = 150_000.0;
/// The work of moving one tile between the engines and measuring it there: as bits, and as bytes.
const HANDOVER: f64 = 150.0;
const BYTES_HANDOVER: f64 = 2500.0;
/// While HashLife runs, measuring the dense engine takes one part of the work in this many.
const MEASURING_DIVISOR: f64 = 32.0;

/// What HashLife has done since the dense engine's cost was last known.
#[derive(Default)]
struct Stretch {
    generations: f64,
    work: f64,
}

pub struct EngineSwitcher {
    /// The board keeps count of the generations, but has the cells only until an engine takes them.
    board: Board,
    /// The pattern's tiles when it was last handed over or measured.
    tiles: u64,
    /// The dense engine exists only while it runs the pattern.
    dense: Option<Box<dyn Engine>>,
    /// HashLife stays while the dense engine runs, so that it keeps what it has learned.
    hash: Option<Box<dyn HashingEngine>>,
    divisor: f64,
    /// The limit that each engine has met.
    dense_limit: Option<Limit>,
    hash_limit: Option<Limit>,
    /// The dense engine's work for one generation.
    dense_price: f64,
    /// What the run so far would have cost the dense engine, and how much more than that it has really cost.
    dense_cost: f64,
    loss: f64,
    stretch: Stretch,
    /// HashLife's work on the jump that is under way, and its work for each generation of the last jump.
    jump_work: f64,
    hash_price: f64,
    work: u64,
}

impl EngineSwitcher {
    pub fn new(board: &Board) -> Self {
        Self {
            board: board.clone(),
            tiles: board.cells.tiles(),
            dense: None,
            hash: None,
            divisor: if matches!(board.rule, Rule::Plain(table) if table.counts().is_none()) {
                LOOKUP_ALLOWANCE_DIVISOR
            } else {
                ALLOWANCE_DIVISOR
            },
            dense_limit: None,
            hash_limit: None,
            // Until the price is measured, half of each tile is taken to be awake.
            dense_price: if matches!(board.rule, Rule::Plain(_)) { 5.0 } else { 250.0 }
                * board.cells.tiles() as f64,
            dense_cost: 0.0,
            loss: 0.0,
            stretch: Stretch::default(),
            jump_work: 0.0,
            hash_price: 0.0,
            work: 0,
        }
    }

    fn allowance(&self, left: u64) -> f64 {
        (self.dense_cost + self.dense_price * (self.stretch.generations + left as f64)) / self.divisor
    }

    fn loss(&self) -> f64 {
        self.loss + self.stretch.work - self.dense_price * self.stretch.generations
    }

    fn handover_work(&self) -> f64 {
        self.tiles as f64 * if matches!(self.board.rule, Rule::Plain(_)) { HANDOVER } else { BYTES_HANDOVER }
    }

    /// A trial must have at least as much to spend as all the earlier trials have lost.
    fn is_worth_a_trial(&self, left: u64) -> bool {
        let stake = self.allowance(left).min(self.dense_price * left as f64 / 4.0) - self.loss;
        self.hash_limit.is_none() && stake > self.loss.max(LEAST_TRIAL).max(2.0 * self.handover_work())
    }

    fn current_board(&mut self) -> Result<Board, Limit> {
        let cells = self.cells_within_share()?;
        self.tiles = cells.tiles();
        Ok(self.board.at(self.board.generation, cells))
    }

    fn hand_to_hashlife(&mut self) -> Result<(), Limit> {
        let board = self.current_board()?;
        match &mut self.hash {
            Some(hash) => hash.load(&board)?,
            None => self.hash = Some(hashing(&board)?),
        }
        self.dense = None;
        self.jump_work = 0.0;
        Ok(())
    }

    fn hand_to_dense(&mut self, board: &Board) {
        match stepping(board) {
            Ok(dense) => self.dense = Some(dense),
            Err(limit) => self.dense_limit = Some(limit),
        }
    }

    /// Finds the dense engine's price for the present pattern, and adds HashLife's latest stretch to the totals.
    fn measure_dense(&mut self, left: u64) -> Result<Board, Limit> {
        let stretch = std::mem::take(&mut self.stretch);
        let (old_price, old_tiles) = (self.dense_price, self.tiles.max(1));
        let board = self.current_board()?;
        let is_affordable = self.handover_work() <= stretch.work / (MEASURING_DIVISOR / 2.0);
        let measured = is_affordable.then(|| dense_price_of(&board)).flatten();
        self.dense_price = measured.unwrap_or(old_price * self.tiles as f64 / old_tiles as f64);
        let dense_cost = stretch.generations * f64::midpoint(old_price, self.dense_price);
        self.dense_cost += dense_cost;
        // Old gains are forgotten, since a pattern can turn chaotic at any time.
        self.loss = (self.loss + stretch.work - dense_cost).max(-self.allowance(left));
        Ok(board)
    }

    fn dense_turn(&mut self, left: u64) -> u64 {
        let Some(dense) = &mut self.dense else { return 0 };
        let before = dense.work();
        let outcome = dense.advance(left, TURN);
        let work = (dense.work() - before) as f64;
        self.dense_limit = outcome.err();
        let made = outcome.unwrap_or(0);
        self.board.generation += made;
        self.dense_cost += work;
        self.dense_price = work / made.max(1) as f64;
        let must_go = self.dense_limit.is_some() && self.hash_limit.is_none();
        if must_go || self.is_worth_a_trial(left - made) {
            self.hash_limit = self.hand_to_hashlife().err();
        }
        made
    }

    fn hashlife_turn(&mut self, left: u64) -> u64 {
        // An abandoned jump is wasted, so no jump is begun that is likely to cost over half the allowance.
        let longest = ((self.allowance(left) / 2.0 / self.hash_price.max(1e-30)) as u64).max(64);
        let Some(hash) = &mut self.hash else { return 0 };
        let before = hash.work();
        let outcome = hash.advance(if self.dense_limit.is_some() { left } else { left.min(longest) }, TURN);
        let work = (hash.work() - before) as f64;
        self.hash_limit = outcome.err();
        let made = outcome.unwrap_or(0);
        self.board.generation += made;
        self.stretch.work += work;
        self.stretch.generations += made as f64;
        self.jump_work += work;
        if made > 0 {
            self.hash_price = std::mem::take(&mut self.jump_work) / made as f64;
        }

        let left = left - made;
        let patience = if made > 0 { 1.0 } else { 2.0 };
        let has_lost = |switcher: &Self| {
            switcher.hash_limit.is_some() || switcher.loss() > patience * switcher.allowance(left)
        };
        let should_measure = made > 0 && self.stretch.work > MEASURING_DIVISOR * self.handover_work();
        if left > 0 && self.dense_limit.is_none() && (should_measure || has_lost(self)) {
            match self.measure_dense(left) {
                Ok(board) if has_lost(self) => self.hand_to_dense(&board),
                Ok(_) => {}
                Err(limit) => self.dense_limit = Some(limit),
            }
        }
        made
    }
}

/// The dense engine's work for a generation. The first three are left out, since still lifes are awake in them.
fn dense_price_of(board: &Board) -> Option<f64> {
    let mut dense = stepping(board).ok()?;
    dense.advance(3, u64::MAX).ok()?;
    let before = dense.work();
    dense.advance(2, u64::MAX).ok()?;
    Some((dense.work() - before) as f64 / 2.0)
}

impl Engine for EngineSwitcher {
    fn advance(&mut self, generations: u64, effort: u64) -> Result<u64, Limit> {
        if self.dense.is_none() && self.hash.is_none() {
            if !self.is_worth_a_trial(generations) {
                self.hand_to_dense(&self.board.clone());
            }
            if self.dense.is_none() {
                self.hash_limit = self.hand_to_hashlife().err();
            }
            if self.hash_limit.is_some() {
                self.dense = Some(stepping(&self.board)?);
            }
            self.board.cells = Cells::default();
        }
        let mut done = 0;
        let enough = self.work.saturating_add(effort);
        while done < generations && self.work < enough {
            if let Some(limit) = self.dense_limit.and(self.hash_limit) {
                return if done == 0 { Err(limit) } else { Ok(done) };
            }
            let left = generations - done;
            done += if self.dense.is_some() { self.dense_turn(left) } else { self.hashlife_turn(left) };
            self.work += TURN;
        }
        Ok(done)
    }

    fn work(&self) -> u64 {
        self.work
    }

    fn cells(&self) -> Cells {
        match (&self.dense, &self.hash) {
            (Some(dense), _) => dense.cells(),
            (_, Some(hash)) => hash.cells(),
            _ => self.board.cells.clone(),
        }
    }
}
