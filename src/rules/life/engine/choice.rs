//! Chooses the engine for a board.

use super::{
    Engine, Hashing, Limit,
    bricks::Bricks,
    counted::Counted,
    cyclic::Cyclic,
    dense::Dense,
    fenced::Fenced,
    hashlife::HashLife,
    kernel::{Conway, Totals},
    law::{Law, law},
    lookup::Lookup,
    mosaic::Mosaic,
    patch::Logic,
    tandem::Tandem,
};
use crate::life::{Board, Edges, Rule, rule::Table};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "lab", derive(clap::ValueEnum))]
pub enum Choice {
    Auto,
    Dense,
    Hashlife,
}

impl Choice {
    pub(super) fn engine(self, board: &Board) -> Result<Box<dyn Engine>, Limit> {
        Ok(match (self, board.edges) {
            (Self::Dense, _) => stepping(board)?,
            _ if !board.can_be_hashed() => Box::new(Cyclic::new(stepping(board)?)),
            (Self::Hashlife, Edges::Endless) => hashing(board)?,
            (Self::Auto, Edges::Endless) => Box::new(Tandem::new(board)),
            (Self::Auto, _) if let Ok(engine) = stepping(board) => Box::new(Cyclic::new(engine)),
            _ => Box::new(Fenced::new(board)?),
        })
    }
}

impl Board {
    /// HashLife looks only one cell away and never across a twist, and can fill empty space only by swapping two states.
    fn can_be_hashed(&self) -> bool {
        self.rule.range() == 1
            && !self.edges.are_twisted()
            && (self.tables().is_some() || !self.fills_the_void())
    }
}

fn quickest_law(board: &Board) -> Box<dyn Law> {
    match &board.rule {
        Rule::Plain(table) | Rule::Generations(table, _) if let Some(counts) = table.counts() => {
            Box::new(Counted::new(counts, board.rule.states(), law(board)))
        }
        _ => law(board),
    }
}

/// The quickest engine that makes every generation of this board in turn.
pub fn stepping(board: &Board) -> Result<Box<dyn Engine>, Limit> {
    let Some(tables) = board.tables().filter(|_| !board.edges.are_twisted()) else {
        return Ok(Box::new(Mosaic::new(board, quickest_law(board))?));
    };
    Ok(match tables.map(|table| table.counts()) {
        _ if tables == [Table::LIFE; 2] => Box::new(Dense::engine(board, [Conway, Conway])?),
        [Some(even), Some(odd)] => Box::new(Dense::engine(board, [even, odd].map(Totals::new))?),
        _ if board.edges == Edges::Endless => Box::new(Bricks::engine(board, tables.map(Lookup::new))?),
        _ => Box::new(Dense::engine(board, tables.map(Lookup::new))?),
    })
}

/// HashLife on the endless plane, loaded with the board's cells. The rule must leave empty space empty.
pub fn hashing(board: &Board) -> Result<Box<dyn Hashing>, Limit> {
    let mut engine: Box<dyn Hashing> = match board.tables() {
        Some(tables) => Box::new(HashLife::new(Logic::new(tables))),
        None => Box::new(HashLife::new(law(board))),
    };
    engine.load(board)?;
    Ok(engine)
}
