//! Chooses among the engines that make every generation in turn.

use super::{
    Engine, Limit,
    byte_grid::{ByteGrid, quickest_transition},
    dense::{Dense, Staggered},
    kernel::{Conway, Lookup, Totalistic},
};
use crate::life::{Board, Cells, Edges, rule::Table};

/// The quickest engine that makes every generation of this board in turn.
pub fn stepping(board: &Board) -> Result<Box<dyn Engine>, Limit> {
    let Some(tables) = board.tables().filter(|_| !board.edges.are_twisted()) else {
        return Ok(Box::new(ByteGrid::new(board, quickest_transition(board))?));
    };
    Ok(match tables.map(|table| table.counts()) {
        _ if tables == [Table::LIFE; 2] => Box::new(Dense::engine(board, [Conway, Conway])?),
        [Some(even), Some(odd)] => Box::new(Dense::engine(board, [even, odd].map(Totalistic::new))?),
        _ if board.edges == Edges::Endless => Box::new(Staggered::engine(board, tables.map(Lookup::new))?),
        _ => Box::new(Dense::engine(board, tables.map(Lookup::new))?),
    })
}

/// The cells of each later generation, until the engine meets a limit.
pub fn later_generations(board: &Board) -> impl Iterator<Item = Cells> + use<> {
    let mut engine = stepping(board).ok();
    std::iter::from_fn(move || {
        let engine = engine.as_mut()?;
        engine.advance(1, u64::MAX).ok().map(|_| engine.cells())
    })
}
