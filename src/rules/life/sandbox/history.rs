//! Undo and redo, within a bound on memory.

use std::{collections::VecDeque, sync::Arc};

use crate::life::{Board, Caption, Saved};

pub const MAX_UNDO_STEPS: usize = 1000;
pub const MAX_UNDO_BYTES: usize = 64 << 20;

/// What undo brings back.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Moment {
    pub board: Board,
    /// The board as last edited: where Reset goes, and what Step back recomputes from.
    pub origin: Board,
    pub caption: Arc<Caption>,
    /// Tells this edit from every other of the game.
    pub edition: u64,
}

impl Moment {
    pub fn restored(Saved { board, start, caption, .. }: Saved, edition: u64) -> Self {
        Self { origin: start.unwrap_or_else(|| board.clone()), board, caption, edition }
    }

    pub fn fresh(board: Board, caption: Arc<Caption>, edition: u64) -> Self {
        Self { origin: board.clone(), board, caption, edition }
    }
}

#[derive(Debug, Clone)]
struct Step {
    moment: Moment,
    /// The memory that it alone keeps alive.
    bytes: usize,
}

#[derive(Debug, Clone, Default)]
pub struct History {
    past: VecDeque<Step>,
    future: Vec<Moment>,
}

impl History {
    /// Notes that `left` has given way to `next`. The oldest steps are forgotten first, and the
    /// latest is kept whatever its size.
    pub fn record(&mut self, left: Moment, next: &Moment) {
        self.future.clear();
        self.push(left, next);
    }

    fn push(&mut self, left: Moment, next: &Moment) {
        let bytes = left.board.cells.bytes_beyond(&next.board.cells);
        self.past.push_back(Step { moment: left, bytes });
        while self.past.len() > MAX_UNDO_STEPS || (self.past.len() > 1 && self.bytes() > MAX_UNDO_BYTES) {
            self.past.pop_front();
        }
    }

    pub fn bytes(&self) -> usize {
        self.past.iter().map(|step| step.bytes).sum()
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self, now: &mut Moment) {
        if let Some(earlier) = self.past.pop_back() {
            self.future.push(std::mem::replace(now, earlier.moment));
        }
    }

    pub fn redo(&mut self, now: &mut Moment) {
        if let Some(later) = self.future.pop() {
            let left = std::mem::replace(now, later);
            self.push(left, now);
        }
    }
}
