//! Chooses the engine for a board.

use super::{
    Engine, HashingEngine, Limit,
    bricks::Staggered,
    counted::CountingTransition,
    cyclic::CycleSkipper,
    dense::Dense,
    fenced::BoundedHashLife,
    hashlife::HashLife,
    kernel::{Conway, Totalistic},
    law::{Transition, transition_for},
    lookup::Lookup,
    mosaic::ByteGrid,
    patch::TwoStateRule,
    tandem::EngineSwitcher,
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
            _ if !board.can_be_hashed() => Box::new(CycleSkipper::new(stepping(board)?)),
            (Self::Hashlife, Edges::Endless) => hashing(board)?,
            (Self::Auto, Edges::Endless) => Box::new(EngineSwitcher::new(board)),
            (Self::Auto, _) if let Ok(engine) = stepping(board) => Box::new(CycleSkipper::new(engine)),
            _ => Box::new(BoundedHashLife::new(board)?),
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

fn quickest_transition(board: &Board) -> Box<dyn Transition> {
    match &board.rule {
        Rule::Plain(table) | Rule::Generations(table, _) if let Some(counts) = table.counts() => {
            Box::new(CountingTransition::new(counts, board.rule.states(), transition_for(board)))
        }
        _ => transition_for(board),
    }
}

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

/// HashLife on the endless plane, loaded with the board's cells. The rule must leave empty space empty.
pub fn hashing(board: &Board) -> Result<Box<dyn HashingEngine>, Limit> {
    let mut engine: Box<dyn HashingEngine> = match board.tables() {
        Some(tables) => Box::new(HashLife::new(TwoStateRule::new(tables))),
        None => Box::new(HashLife::new(transition_for(board))),
    };
    engine.load(board)?;
    Ok(engine)
}
