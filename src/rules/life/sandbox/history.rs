//! Undo and redo, within a bound on memory.

use std::{collections::VecDeque, sync::Arc};

use crate::life::{Board, Caption, Point, Provenance, Saved, Size, memory};

pub const MAX_UNDO_STEPS: usize = 1000;

/// Names a state of the board without keeping its cells. Undo brings a revision back with its board.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Revision {
    /// The edition changes with each edit, and not as the board runs.
    pub edition: u64,
    pub generation: u64,
}

/// What undo brings back.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Checkpoint {
    pub board: Board,
    /// The board as last edited: where Reset goes, and what Step back recomputes from.
    pub origin: Board,
    /// The furthest generation that has been on show since then.
    pub furthest: u64,
    /// The places of its labels are counted from the origin's anchor.
    pub caption: Arc<Caption>,
    /// Tells this edit from every other edit of the game.
    pub edition: u64,
    /// The revision at which this pattern was opened or begun. Its commands count generations from there.
    pub opened: Revision,
    /// The size that this pattern's board had before its last edit, or when it last had one.
    pub last_size: Option<Size>,
    pub provenance: Provenance,
    /// The board and its edition from before a change of rule merged its states, until anything else is edited.
    pub unmerged: Option<(Board, u64)>,
}

impl Checkpoint {
    pub fn restored(Saved { board, start, caption, provenance, .. }: Saved, edition: u64) -> Self {
        let origin = start.unwrap_or_else(|| board.clone());
        Self { furthest: board.generation, board, ..Self::fresh(origin, caption, provenance, edition) }
    }

    pub fn fresh(board: Board, caption: Arc<Caption>, provenance: Provenance, edition: u64) -> Self {
        let (origin, opened) = (board.clone(), Revision { edition, generation: board.generation });
        let furthest = board.generation;
        Self {
            origin,
            board,
            furthest,
            caption,
            edition,
            opened,
            last_size: None,
            provenance,
            unmerged: None,
        }
    }

    /// The same pattern after an edit, which has moved all its cells by `shift`.
    pub fn edited(&self, board: Board, shift: Point, edition: u64) -> Self {
        let last_size = self.board.edges.size().or(self.last_size);
        let caption = self.caption_for(&board, shift);
        Self { opened: self.opened, last_size, ..Self::fresh(board, caption, Provenance::Edited, edition) }
    }

    /// The caption for a later state of the pattern, with its labels where they are by then.
    pub fn caption_for(&self, board: &Board, shift: Point) -> Arc<Caption> {
        let elapsed = board.generation.saturating_sub(self.origin.generation);
        let moved = self.caption.reanchored(self.origin.anchor() + shift - board.anchor(), elapsed);
        moved.map_or_else(|| self.caption.clone(), Arc::new)
    }
}

#[derive(Debug, Clone, Default)]
pub struct History {
    past: VecDeque<Checkpoint>,
    future: Vec<Checkpoint>,
}

impl History {
    /// Notes a checkpoint that has been left. While all the boards together take more than one pattern may, the oldest
    /// steps are forgotten. The latest is kept whatever its size.
    pub fn record(&mut self, left: Checkpoint) {
        self.future.clear();
        self.past.push_back(left);
        while self.past.len() > MAX_UNDO_STEPS || (self.past.len() > 1 && memory::held() > memory::share()) {
            self.past.pop_front();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn has(&self, edition: u64) -> bool {
        self.past.iter().any(|checkpoint| checkpoint.edition == edition)
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self, now: &mut Checkpoint) {
        if let Some(earlier) = self.past.pop_back() {
            self.future.push(std::mem::replace(now, earlier));
        }
    }

    pub fn redo(&mut self, now: &mut Checkpoint) {
        if let Some(later) = self.future.pop() {
            self.past.push_back(std::mem::replace(now, later));
        }
    }
}
