//! Chooses the engine for a board, and runs it in slices.

use super::{
    Engine, Limit,
    cycle_skipper::CycleSkipper,
    hashlife::{BoundedHashLife, hashing},
    stepping::stepping,
    switcher::EngineSwitcher,
};
use crate::life::{Board, Edges, MAX_GENERATION};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "lab", derive(clap::ValueEnum))]
pub enum Choice {
    Auto,
    Dense,
    Hashlife,
}

impl Choice {
    fn engine(self, board: &Board) -> Result<Box<dyn Engine>, Limit> {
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
    /// The board some generations later, made in one go.
    pub fn after(&self, generations: u64, choice: Choice) -> Result<Self, Limit> {
        let mut runner = Runner::new(self, choice)?;
        runner.run(generations, &mut |_| true).map(|()| runner.board)
    }

    /// HashLife looks only one cell away and never across a twist, and can fill empty space only by swapping two states.
    fn can_be_hashed(&self) -> bool {
        self.rule.range() == 1
            && !self.edges.are_twisted()
            && (self.tables().is_some() || !self.fills_empty_space())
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

    /// The board as it stood when the last run ended.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Runs until `generations` are made, a limit is met, or `go_on` returns false. `go_on` is told how many
    /// generations are made so far. After a limit, the runner must not be run again.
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
            self.board = self.board.at(self.board.generation + done, self.engine.cells_within_share()?);
        }
        outcome
    }
}
