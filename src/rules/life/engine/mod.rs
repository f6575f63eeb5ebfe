//! The engines that compute generations, behind one interface.

mod block;
mod bricks;
mod census;
mod choice;
mod counted;
mod cyclic;
mod dense;
mod fenced;
mod hashlife;
mod kernel;
mod law;
mod leaf;
mod lookup;
mod mosaic;
mod patch;
mod quads;
mod recall;
mod store;
mod super_law;
mod table;
mod tandem;
mod tiling;

pub use choice::{Choice, hashing, stepping};
pub(super) use kernel::{Conway, Kernel, Line, Sum};
use serde::{Deserialize, Serialize};

use self::{dense::Dense, mosaic::Mosaic};
use super::{Board, Cells, MAX_GENERATION, Rule, memory, pattern::tile::TILE};

/// The most tiles that the page steps at once, over all generations.
pub(super) const MAX_PAGE_TILES: u64 = 1100;
/// What a tile costs the page under any other rule.
const MOSAIC_COST: u64 = 6;

/// A cap that stops a run. The pattern is kept.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Limit {
    #[error("the pattern has outgrown the engines' memory")]
    Memory,
    #[error("the pattern has reached the end of the plane, 2^61 cells from its middle")]
    Space,
    #[error("generations are counted only up to 2^60")]
    Time,
}

pub trait Engine {
    /// Makes up to `generations`, stopping at the latest once about `effort` of [`Self::work`] is spent.
    /// Says how many it made; after an error it has made none.
    fn advance(&mut self, generations: u64, effort: u64) -> Result<u64, Limit>;

    /// The work done so far. One unit takes about as long as a generation of 64×8 cells.
    fn work(&self) -> u64;

    fn cells(&self) -> Cells;

    /// The same, unless they take more memory than a pattern may.
    fn rationed_cells(&self) -> Result<Cells, Limit> {
        memory::rationed(|| self.cells()).ok_or(Limit::Memory)
    }
}

/// An engine that remembers the futures of squares.
pub trait Hashing: Engine {
    /// Takes another pattern, and keeps what it has learned if there is room for both. After an error it has neither.
    fn load(&mut self, board: &Board) -> Result<(), Limit>;

    /// How many squares it holds.
    fn size(&self) -> usize;
}

impl Board {
    /// The next generation, unless that is too much work for the page.
    pub fn successor(&self) -> Option<Self> {
        if self.is_plain_life() {
            self.next_by(|board| Dense::engine(board, [Conway, Conway]))
        } else {
            self.next_by(|board| Mosaic::new(board, law::law(board)))
        }
    }

    fn next_by<E: Engine>(&self, engine: impl FnOnce(&Self) -> Result<E, Limit>) -> Option<Self> {
        let is_cheap = self.page_cost() <= MAX_PAGE_TILES && self.generation < MAX_GENERATION;
        let mut engine = is_cheap.then(|| engine(self).ok())??;
        engine.advance(1, u64::MAX).ok()?;
        Some(self.at(self.generation + 1, engine.cells()))
    }

    fn is_plain_life(&self) -> bool {
        self.rule == Rule::LIFE && !self.edges.are_twisted()
    }

    /// What the next generation costs the page, in tiles of Life.
    pub(super) fn page_cost(&self) -> u64 {
        self.tiles_in_play().max(1).saturating_mul(match &self.rule {
            _ if self.is_plain_life() => 1,
            Rule::File(file) if file.is_slow_to_start() => u64::MAX,
            // What a tile stirs grows with the range, and so may the work of each cell.
            rule => MOSAIC_COST * (1 + rule.range() as u64 / 8).pow(3),
        })
    }

    /// How many tiles one generation must look at.
    pub fn tiles_in_play(&self) -> u64 {
        match self.edges.size().filter(|_| self.fills_the_void()) {
            Some(size) => {
                u64::from(size.width.div_ceil(TILE as u32)) * u64::from(size.height.div_ceil(TILE as u32))
            }
            None => self.cells.tiles(),
        }
    }
}

/// A board with the engine that is running it.
pub struct Runner {
    board: Board,
    engine: Box<dyn Engine>,
}

impl Runner {
    /// The work between two reports of progress: a few milliseconds.
    const SLICE: u64 = 250_000;

    pub fn new(board: &Board, choice: Choice) -> Result<Self, Limit> {
        Ok(Self { board: board.clone(), engine: choice.engine(board)? })
    }

    /// As it stood when the last run ended.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Runs until `generations` are made, a limit is met, or `go_on`, told how many are made, says no. After a
    /// limit it must not be run again.
    pub fn run(&mut self, generations: u64, go_on: &mut dyn FnMut(u64) -> bool) -> Result<(), Limit> {
        let allowed = generations.min(MAX_GENERATION - self.board.generation);
        let mut done = 0;
        let mut outcome = if allowed < generations { Err(Limit::Time) } else { Ok(()) };
        while done < allowed && go_on(done) {
            match self.engine.advance(allowed - done, Self::SLICE) {
                Ok(made) => done += made,
                Err(limit) => {
                    outcome = Err(limit);
                    break;
                }
            }
        }
        if done > 0 {
            self.board = self.board.at(self.board.generation + done, self.engine.rationed_cells()?);
        }
        outcome
    }
}
