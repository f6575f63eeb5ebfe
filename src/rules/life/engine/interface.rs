//! What every engine can do, and what can stop it.

use serde::{Deserialize, Serialize};

use crate::life::{Cells, memory};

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
    /// Makes up to `generations`, but stops once about `effort` of [`Self::work`] is spent. Returns how many
    /// generations were made. After an error, none were.
    fn advance(&mut self, generations: u64, effort: u64) -> Result<u64, Limit>;

    /// The work done so far. One unit takes about as long as a generation of 64×8 cells.
    fn work(&self) -> u64;

    fn cells(&self) -> Cells;

    /// The cells, unless they take more memory than a pattern may.
    fn cells_within_share(&self) -> Result<Cells, Limit> {
        memory::within_share(|| self.cells()).ok_or(Limit::Memory)
    }
}
