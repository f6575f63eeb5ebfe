//! The engine for more than two states, wide neighbourhoods and twisted edges: a byte for each cell.
//!
//! Cells lie row by row in square chunks. Only a chunk's dirty rectangle, whose cells can see a change, is computed. It
//! is first copied into a window with its surroundings, so that a [`Transition`] need not know of chunks or edges.
//!
//! ```text
//!   chunk     chunk          window
//! +---------+---------+    +--------+
//! |     +---+         |    | +---+  |  Transition  +---+
//! |     |###|         | -> | |###|  | -----------> |###|
//! |     +---+         |    | +---+  |              +---+
//! +---------+---------+    +--------+  the margin is the rule's range
//! ```

use self::{
    counting::CountingTransition, larger::LargerTransition, rule_file::RuleFileTransition,
    super_rule::SuperTransition, table::TableTransition,
};
use crate::life::{Board, Rule};

mod counting;
mod grid;
mod larger;
mod rule_file;
mod super_rule;
mod table;
mod transition;

pub use grid::ByteGrid;
pub use transition::Transition;

pub fn transition_for(board: &Board) -> Box<dyn Transition> {
    match &board.rule {
        Rule::Plain(table) | Rule::Generations(table, _) | Rule::History(table) => {
            Box::new(TableTransition::new(board.tables().unwrap_or([*table; 2]), &board.rule))
        }
        Rule::Super(table) => Box::new(SuperTransition::new(*table)),
        Rule::Larger(larger) => Box::new(LargerTransition::new(larger, &board.rule)),
        Rule::File(file) => Box::new(RuleFileTransition::new(file.clone())),
    }
}

/// The same as [`transition_for`], but with SIMD where the rule allows it. That pays only on long rows.
pub fn quickest_transition(board: &Board) -> Box<dyn Transition> {
    match &board.rule {
        Rule::Plain(table) | Rule::Generations(table, _) if let Some(counts) = table.counts() => {
            Box::new(CountingTransition::new(counts, board.rule.states(), transition_for(board)))
        }
        _ => transition_for(board),
    }
}
