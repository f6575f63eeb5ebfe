//! The classic game: one board that the player edits and runs, with its history.

mod frame;
mod history;
mod period;
mod reshape;
mod running;

use std::{collections::VecDeque, mem, sync::Arc};

pub(super) use frame::Frame;
pub use history::MAX_UNDO_STEPS;
use history::{Checkpoint, History};
use period::PeriodDetector;
pub use period::{Verdict, speed};
pub(super) use reshape::cut;
use reshape::{in_world, placed, size_holding, soup_area};
pub use running::Jump;
pub(super) use running::RECENT_BOARDS;

use super::{
    Action, Board, Caption, Cells, Edges, MAX_GENERATION, MAX_SIDE, Neighbourhood, Point, Populations,
    Provenance, Rect, Refusal, Rule, Saved, Size, ViewSnapshot, soup,
};
use crate::rng::Rng;

/// The most cells that one move of a stroke draws.
const MAX_STROKE: i64 = 16_384;

/// Names a state of the board without keeping its cells. Undo brings a revision back with its board.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Revision {
    /// It changes with each edit, and not as the board runs.
    pub edition: u64,
    generation: u64,
}

/// What the game lends the sandbox for an action.
#[derive(Clone, Copy)]
pub(super) struct Brush {
    pub percent: u8,
    pub pen: u8,
}

#[derive(Debug, Clone, Copy)]
struct Stroke {
    end: Point,
    /// It is 0 for a stroke that erases.
    state: u8,
}

#[derive(Debug, Clone, Default)]
pub struct Sandbox {
    now: Checkpoint,
    /// What is on show, if the run has gone on in the worker from `now`.
    snapshot: Option<ViewSnapshot>,
    /// Whether the next landing must be of the whole board.
    is_fetching_cells: bool,
    history: History,
    /// The cells before each of the last advances, the latest first.
    recent: VecDeque<Cells>,
    detector: PeriodDetector,
    populations: Populations,
    running: bool,
    /// Whether the present run, step or jump already has its undo step.
    recorded: bool,
    stroke: Option<Stroke>,
    /// Whether the last action changed the caption.
    is_describing: bool,
    jump: Option<Jump>,
    /// Where Step or Step back is bound. It counts only until the jump lands, so that quick presses add up.
    stepping_to: Option<u64>,
    jumps_begun: u64,
    editions: u64,
}

impl Sandbox {
    pub(super) fn new(saved: Saved) -> Self {
        let mut sandbox = Self { now: Checkpoint::restored(saved, 0), ..Self::default() };
        sandbox.forget_run();
        sandbox
    }

    pub fn board(&self) -> &Board {
        &self.now.board
    }

    pub fn snapshot(&self) -> Option<&ViewSnapshot> {
        self.snapshot.as_ref()
    }

    pub(super) fn generation(&self) -> u64 {
        self.snapshot().map_or(self.board().generation, |snapshot| snapshot.generation)
    }

    pub(super) fn population(&self) -> u128 {
        self.snapshot().map_or(self.board().population(), |snapshot| snapshot.population)
    }

    /// Where Reset goes.
    pub(super) fn origin(&self) -> &Board {
        &self.now.origin
    }

    pub fn caption(&self) -> &Arc<Caption> {
        &self.now.caption
    }

    pub(super) fn provenance(&self) -> Provenance {
        self.now.provenance
    }

    /// The edition whose states the latest changes of rule have merged, if they have.
    pub(super) fn merged_from(&self) -> Option<u64> {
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
        self.jump.as_ref()
    }

    pub(super) fn revision(&self) -> Revision {
        Revision { edition: self.now.edition, generation: self.now.board.generation }
    }

    pub(super) fn opened(&self) -> Revision {
        self.now.opened
    }

    pub(super) fn size_for_edges(&self) -> Size {
        size_holding(self.board(), self.now.last_size)
    }

    pub(super) fn populations(&self) -> &Populations {
        &self.populations
    }

    pub(super) fn is_running(&self) -> bool {
        self.running
    }

    pub(super) fn can_undo(&self) -> bool {
        self.history.can_undo() || self.snapshot.is_some()
    }

    pub(super) fn can_redo(&self) -> bool {
        self.history.can_redo() && self.snapshot.is_none()
    }

    /// Whether the board has run since it was last edited.
    pub(super) fn can_rewind(&self) -> bool {
        self.generation() != self.now.origin.generation
    }

    /// Every action stops the run and drops any jump or snapshot, before it does its own job.
    pub(super) fn act(&mut self, action: Action, brush: Brush, rng: &mut Rng) -> Result<(), Refusal> {
        let Brush { percent, pen } = brush;
        let was_running = mem::take(&mut self.running);
        let stroke = self.stroke.take();
        let was_describing = mem::take(&mut self.is_describing);
        self.recorded = false;
        self.drop_snapshot();
        let stepping_to = self.jump.take().and(self.stepping_to.take());
        let board = self.board().clone();
        match action {
            Action::NewGrid(size) => {
                Refusal::unless_sides_within(size, 1..=MAX_SIDE)?;
                self.generate(Cells::default(), board.edges.resized(size));
            }
            Action::Random { view } => {
                self.generate(soup(soup_area(board.edges, view), percent, rng), board.edges);
            }
            Action::Clear => self.generate(Cells::default(), board.edges),
            Action::Press(cell) => self.begin_stroke(cell, pen),
            Action::DragTo(cell) => {
                if let Some(stroke) = stroke {
                    self.continue_stroke(stroke, cell)?;
                }
            }
            Action::Place(placing, at_walls) => self.edit(placed(&board, &placing, at_walls)?),
            Action::Erase(area) => {
                let frame = Frame::new(area, board.edges);
                let erased = frame.map_or(Ok(Cells::default()), |frame| frame.cut(&board.cells))?;
                if !erased.is_empty() {
                    self.edit(board.with_cells(&board.cells.minus(&erased)));
                }
            }
            Action::Step => self.step_to(stepping_to.unwrap_or(board.generation) + 1),
            Action::StartOrPause if !was_running && board.cells.is_empty() && !board.fills_the_void() => {
                return Err(Refusal::NothingToRun);
            }
            Action::StartOrPause => self.running = !was_running,
            Action::StepBack => {
                let earlier = stepping_to.unwrap_or(board.generation).saturating_sub(1);
                self.step_to(earlier.max(self.now.origin.generation));
            }
            Action::Reset => self.go_to(self.now.origin.generation),
            Action::GoTo(generation)
                if (self.now.origin.generation..=MAX_GENERATION).contains(&generation) =>
            {
                self.go_to(generation)
            }
            Action::GoTo(_) => {
                return Err(Refusal::GenerationOutOfRange { least: self.now.origin.generation });
            }
            Action::Undo => self.travel(History::undo),
            Action::UndoTo(edition) => self.undo_to(edition)?,
            Action::Redo => self.travel(History::redo),
            Action::SetRule(rule) => self.change_world(rule, board.edges, false)?,
            Action::SetEdges { edges, may_cut } => self.change_world(board.rule, edges, may_cut)?,
            Action::SetWorld { rule, edges, may_cut } => self.change_world(rule, edges, may_cut)?,
            Action::Open(pattern) => {
                self.running = pattern.caption.script().starts;
                self.begin(pattern.board, pattern.caption.into(), Provenance::Opened);
            }
            Action::Describe(caption) => {
                let left = self.now.clone();
                (self.now.caption, self.now.provenance) = (caption.into(), Provenance::Edited);
                if !was_describing {
                    self.history.record(left);
                }
                self.is_describing = true;
            }
            Action::Follow(saved) => {
                let next = Checkpoint::restored(*saved, self.next_edition());
                self.move_on(next);
            }
            // These leave the board alone.
            Action::Stop
            | Action::ToggleNeighbours
            | Action::ToggleFlashes
            | Action::ToggleMode
            | Action::Battle { .. }
            | Action::ResumeBattle
            | Action::Tour(_)
            | Action::EndTour
            | Action::TimeBattle(_)
            | Action::Rematch
            | Action::ShowBattle(_)
            | Action::BackToClassic => {}
        }
        Ok(())
    }

    /// A stroke that begins on a cell in the pen's state erases.
    fn begin_stroke(&mut self, cell: Point, pen: u8) {
        if self.board().edges.area().contains(cell) {
            let stroke =
                Stroke { end: cell, state: if self.board().cells.state_at(cell) == pen { 0 } else { pen } };
            self.edit(self.painted(stroke, cell));
            self.stroke = Some(stroke);
        }
    }

    /// The whole stroke is one step of undo.
    fn continue_stroke(&mut self, stroke: Stroke, to: Point) -> Result<(), Refusal> {
        if Rect::spanning(stroke.end, to).longer_side() > MAX_STROKE {
            return Err(Refusal::StrokeTooLong);
        }
        let edition = self.next_edition();
        self.now = self.now.edited(self.painted(stroke, to), edition);
        self.forget_run();
        self.stroke = Some(Stroke { end: to, ..stroke });
        Ok(())
    }

    fn painted(&self, stroke: Stroke, to: Point) -> Board {
        let board = self.board();
        let is_hexagonal = board.rule.neighbourhood() == Neighbourhood::Hexagonal;
        let mut last = stroke.end;
        // Two hexagons that lie north-east of each other do not touch, so a third is put between them.
        let with_link = |cell: Point| {
            let step = cell - mem::replace(&mut last, cell);
            [cell, if is_hexagonal && step.x * step.y < 0 { cell - Point::new(0, step.y) } else { cell }]
        };
        let line = stroke.end.line_to(to).flat_map(with_link);
        let line: Cells = line.map(|cell| (cell, stroke.state.max(1))).collect();
        board.with_cells(&if stroke.state != 0 { board.cells.union(&line) } else { board.cells.minus(&line) })
    }

    fn edit(&mut self, board: Board) {
        if !board.is_shared_with(self.board()) {
            let edition = self.next_edition();
            self.move_on(self.now.edited(board, edition));
        }
    }

    /// A board that has only gone from rule to rule takes its states from where it began, so that the way back loses
    /// nothing. A soup stays a soup under another rule.
    fn change_world(&mut self, rule: Rule, edges: Edges, may_cut: bool) -> Result<(), Refusal> {
        let Checkpoint { board, edition, last_size, provenance, unmerged, .. } = self.now.clone();
        if (&rule, edges) == (&board.rule, board.edges) {
            return Ok(());
        }
        let is_as_it_was = |(earlier, _): &(Board, u64)| {
            (earlier.generation, earlier.edges, earlier.edges) == (board.generation, board.edges, edges)
                && rule != board.rule
        };
        let (from, edition) = unmerged.filter(is_as_it_was).unwrap_or((board, edition));
        let loses_states = from.loses_states_under(&rule);
        self.edit(in_world(&from, rule, edges, last_size, may_cut)?);
        self.now.unmerged = loses_states.then_some((from, edition));
        if provenance == Provenance::Generated {
            self.now.provenance = provenance;
        }
        Ok(())
    }

    /// Puts an empty grid or a soup in the place of this pattern. The board remembers the size that it last had.
    fn generate(&mut self, cells: Cells, edges: Edges) {
        let (rule, last_size) = (self.board().rule.clone(), self.now.last_size);
        self.begin(Board::new(cells, rule, edges), Arc::default(), Provenance::Generated);
        self.now.last_size = last_size;
    }

    /// Puts another pattern in the place of this one.
    fn begin(&mut self, board: Board, caption: Arc<Caption>, provenance: Provenance) {
        if !board.is_shared_with(self.board()) || caption != self.now.caption {
            let next = Checkpoint::fresh(board, caption, provenance, self.next_edition());
            self.move_on(next);
        }
    }

    fn move_on(&mut self, next: Checkpoint) {
        let left = mem::replace(&mut self.now, next);
        self.history.record(left);
        self.forget_run();
    }

    fn next_edition(&mut self) -> u64 {
        self.editions += 1;
        self.editions
    }

    fn travel(&mut self, go: fn(&mut History, &mut Checkpoint)) {
        go(&mut self.history, &mut self.now);
        self.forget_run();
    }

    fn undo_to(&mut self, edition: u64) -> Result<(), Refusal> {
        if !self.history.has(edition) {
            return Err(Refusal::NothingToUndo);
        }
        while self.now.edition != edition {
            self.history.undo(&mut self.now);
        }
        self.forget_run();
        Ok(())
    }

    fn forget_run(&mut self) {
        self.detector = PeriodDetector::new(self.board());
        self.populations = Populations::default();
        self.populations.push(self.now.board.population());
        self.recent.clear();
    }
}
