//! What the sandbox asks of the worker, and what it gets back.

use serde::{Deserialize, Serialize};

use crate::life::{Board, Cells, ViewSnapshot};

/// Generations that are too much work for the page to make itself.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Jump {
    /// Differs from that of every earlier jump in the game.
    pub id: u64,
    pub from: Board,
    pub generations: u64,
    /// A run would rather show some generations soon than all of them late.
    pub may_stop_short: bool,
    /// Whether the cells may stay in the worker.
    pub allows_snapshot: bool,
}

/// The result of a jump.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Landing {
    Whole {
        #[serde(skip)]
        cells: Cells,
        generation: u64,
    },
    Snapshot(Box<ViewSnapshot>),
}

impl From<&Board> for Landing {
    fn from(board: &Board) -> Self {
        Self::Whole { cells: board.cells.clone(), generation: board.generation }
    }
}
