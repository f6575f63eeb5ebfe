//! What the sandbox holds, and the ways to read it.

use std::{collections::VecDeque, ops::RangeInclusive, sync::Arc};

use super::{
    history::{Checkpoint, History, Revision},
    jump::Jump,
    period::{PeriodDetector, Verdict},
    reshape::size_holding,
};
use crate::life::{Board, Caption, Cells, Point, Populations, Provenance, Saved, Size, ViewSnapshot};

#[derive(Debug, Clone, Copy)]
pub(super) struct Stroke {
    pub end: Point,
    /// The state is 0 for a stroke that erases.
    pub state: u8,
}

/// Whatever is under way. The next action ends all of it.
#[derive(Debug, Clone, Default)]
pub(super) struct Activity {
    pub is_running: bool,
    /// Whether the present run, step or jump already has its undo step.
    pub is_recorded: bool,
    pub stroke: Option<Stroke>,
    /// Whether the last action changed the caption.
    pub is_describing: bool,
    /// Whether the last action was a drag along the timeline.
    pub is_seeking: bool,
    pub jump: Option<Jump>,
    /// The goal of Step or Step back. It counts only until the jump lands, so that quick presses add up.
    pub stepping_to: Option<u64>,
    /// What is on show, if the run has gone on in the worker from the sandbox's board.
    pub snapshot: Option<ViewSnapshot>,
    /// Whether the next landing must bring the whole board.
    pub is_fetching_cells: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Sandbox {
    pub(super) now: Checkpoint,
    pub(super) history: History,
    pub(super) activity: Activity,
    /// The cells before each of the last advances, the latest first.
    pub(super) recent: VecDeque<Cells>,
    pub(super) detector: PeriodDetector,
    pub(super) populations: Populations,
    pub(super) jumps_begun: u64,
    pub(super) editions: u64,
}

impl Sandbox {
    pub(in crate::life) fn new(saved: Saved) -> Self {
        let mut sandbox = Self { now: Checkpoint::restored(saved, 0), ..Self::default() };
        sandbox.forget_run();
        sandbox
    }

    pub(in crate::life) fn board(&self) -> &Board {
        &self.now.board
    }

    pub fn snapshot(&self) -> Option<&ViewSnapshot> {
        self.activity.snapshot.as_ref()
    }

    pub(in crate::life) fn generation(&self) -> u64 {
        self.snapshot().map_or(self.board().generation, |snapshot| snapshot.generation)
    }

    pub(in crate::life) fn population(&self) -> u128 {
        self.snapshot().map_or(self.board().population(), |snapshot| snapshot.population)
    }

    /// Where Reset goes.
    pub(in crate::life) fn origin(&self) -> &Board {
        &self.now.origin
    }

    pub fn caption(&self) -> &Arc<Caption> {
        &self.now.caption
    }

    /// The caption for a file of the board as it is now.
    pub(in crate::life) fn present_caption(&self) -> Arc<Caption> {
        self.now.caption_for(self.board(), Point::default())
    }

    /// The generations from the last edit to the furthest that has been seen.
    pub fn timeline(&self) -> RangeInclusive<u64> {
        self.now.origin.generation..=self.now.furthest.max(self.generation())
    }

    /// How many generations have passed since the pattern was opened.
    pub(in crate::life) fn age(&self) -> u64 {
        self.generation().saturating_sub(self.now.opened.generation)
    }

    pub(in crate::life) fn provenance(&self) -> Provenance {
        self.now.provenance
    }

    /// The edition whose states the latest changes of rule have merged, if they have.
    pub(in crate::life) fn merged_from(&self) -> Option<u64> {
        self.now.unmerged.as_ref().map(|&(_, edition)| edition)
    }

    /// What was on show earlier in this run, the latest first.
    pub fn recent(&self) -> &VecDeque<Cells> {
        &self.recent
    }

    /// Whether the run has died, become still or come round.
    pub fn verdict(&self) -> Option<Verdict> {
        self.detector.verdict()
    }

    /// The jump that the sandbox is waiting for.
    pub fn jump(&self) -> Option<&Jump> {
        self.activity.jump.as_ref()
    }

    pub(in crate::life) fn revision(&self) -> Revision {
        Revision { edition: self.now.edition, generation: self.now.board.generation }
    }

    pub(in crate::life) fn opened(&self) -> Revision {
        self.now.opened
    }

    pub(in crate::life) fn size_for_edges(&self) -> Size {
        size_holding(self.board(), self.now.last_size)
    }

    pub(in crate::life) fn populations(&self) -> &Populations {
        &self.populations
    }

    pub(in crate::life) fn is_running(&self) -> bool {
        self.activity.is_running
    }

    pub(in crate::life) fn can_undo(&self) -> bool {
        self.history.can_undo() || self.activity.snapshot.is_some()
    }

    pub(in crate::life) fn can_redo(&self) -> bool {
        self.history.can_redo() && self.activity.snapshot.is_none()
    }

    /// Whether the board has run since it was last edited.
    pub(in crate::life) fn can_rewind(&self) -> bool {
        self.generation() != self.now.origin.generation
    }

    pub(super) fn forget_run(&mut self) {
        self.detector = PeriodDetector::new(self.board());
        self.populations = Populations::default();
        self.populations.push(self.now.board.population());
        self.recent.clear();
    }
}
