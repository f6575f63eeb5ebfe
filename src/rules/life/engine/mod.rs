//! The engines that compute generations, behind the [`Engine`] trait. A [`Runner`] picks one and runs it.
//!
//! | Rule and edges | Generation by generation | Long jumps |
//! |---|---|---|
//! | Two states, counting | `dense`, banded | `hashlife`, with leaves of bits |
//! | Two states, looked up | `dense`: staggered if endless, else banded | `hashlife`, with leaves of bits |
//! | More states, rule files | `byte_grid` | `hashlife`, with leaves of bytes |
//! | A range over 1, or twisted edges | `byte_grid` | None |
//!
//! On the endless plane, `switcher` hands the pattern to whichever column is quicker. A board with edges is stepped
//! inside `cycle_skipper`, and goes to HashLife only if it is too large for that.
//!
//! The census has an engine of its own, `universe`, which trades the others' reach for a quick start.

mod byte_grid;
mod cycle_skipper;
mod dense;
mod hashlife;
mod interface;
mod kernel;
mod runner;
mod stepping;
mod switcher;
mod universe;

pub use hashlife::hashing;
pub use interface::{Engine, Limit};
pub(super) use kernel::{Conway, Kernel, Line, Sum, TwoStateRule};
pub use runner::{Choice, Runner};
pub(super) use stepping::later_generations;
pub(super) use universe::Universe;

use self::{
    byte_grid::{ByteGrid, transition_for},
    dense::Dense,
};
use super::{Board, MAX_GENERATION, Rule};

/// The most tiles that the page steps at once, over all generations.
pub(super) const MAX_PAGE_TILES: u64 = 1100;
/// What a tile costs the page on the grid of bytes, where a tile of Life costs 1.
const BYTE_GRID_COST: u64 = 6;

impl Board {
    /// The next generation, unless that is too much work for the page.
    pub fn successor(&self) -> Option<Self> {
        if self.page_cost() > MAX_PAGE_TILES || self.generation >= MAX_GENERATION {
            return None;
        }
        let mut engine: Box<dyn Engine> = if self.is_plain_life() {
            Box::new(Dense::engine(self, [Conway, Conway]).ok()?)
        } else {
            Box::new(ByteGrid::new(self, transition_for(self)).ok()?)
        };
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
            // The area that a tile makes dirty grows with the range, and so may the work of each cell.
            rule => BYTE_GRID_COST * (1 + rule.range() as u64 / 8).pow(3),
        })
    }
}
