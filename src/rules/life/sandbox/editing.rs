//! What each action does to the sandbox.

use std::{mem, sync::Arc};

use super::{
    frame::Frame,
    history::{Checkpoint, History},
    reshape::{filled_at_random, in_world, placed, soup_area},
    state::{Activity, Sandbox, Stroke},
};
use crate::{
    life::{
        Action, Board, Caption, Cells, Edges, MAX_GENERATION, MAX_SIDE, Neighbourhood, Point, Provenance,
        Rect, Refusal, Rule, soup,
    },
    rng::Rng,
};

/// The most cells that one move of a stroke draws.
const MAX_STROKE: i64 = 16_384;

/// What the player has set that actions depend on.
#[derive(Clone, Copy)]
pub(in crate::life) struct Dials {
    /// How full Random makes the board.
    pub percent: u8,
    /// The state that a press draws.
    pub pen: u8,
    /// How many generations Step and Step back go.
    pub step: u64,
}

impl Sandbox {
    /// Every action that is carried out stops the run, and drops any jump or snapshot.
    pub(in crate::life) fn act(
        &mut self,
        action: Action,
        dials: Dials,
        rng: &mut Rng,
    ) -> Result<(), Refusal> {
        let interrupted = mem::take(&mut self.activity);
        self.apply(action, &interrupted, dials, rng).inspect_err(|_| self.activity = interrupted)
    }

    fn apply(
        &mut self,
        action: Action,
        interrupted: &Activity,
        Dials { percent, pen, step }: Dials,
        rng: &mut Rng,
    ) -> Result<(), Refusal> {
        let was_running = interrupted.is_running;
        let stepping_to = interrupted.stepping_to.filter(|_| interrupted.jump.is_some());
        let board = self.board().clone();
        match action {
            Action::NewGrid(size) => {
                Refusal::unless_sides_within(size, 1..=MAX_SIDE)?;
                self.generate(Cells::default(), board.edges.resized(size));
            }
            Action::Random { view } => {
                self.generate(soup(soup_area(board.edges, view), percent, rng), board.edges);
            }
            Action::FillAtRandom(area) => self.edit(filled_at_random(&board, area, percent, rng)?),
            Action::Clear => self.generate(Cells::default(), board.edges),
            Action::Press(cell) => self.begin_stroke(cell, pen),
            Action::DragTo(cell) => {
                if let Some(stroke) = interrupted.stroke {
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
            Action::Step => self.step_to(stepping_to.unwrap_or(board.generation) + step),
            Action::StartOrPause if !was_running && board.cells.is_empty() && !board.fills_empty_space() => {
                return Err(Refusal::NothingToRun);
            }
            Action::StartOrPause => self.activity.is_running = !was_running,
            Action::StepBack => {
                let earlier = stepping_to.unwrap_or(board.generation).saturating_sub(step);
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
            Action::Seek(generation) => {
                // The whole drag along the timeline is one step of undo.
                self.activity.is_recorded = interrupted.is_seeking && interrupted.is_recorded;
                self.activity.is_seeking = true;
                self.go_to(generation.clamp(self.now.origin.generation, self.now.furthest));
            }
            Action::Undo => self.travel(History::undo),
            Action::UndoTo(edition) => self.undo_to(edition)?,
            Action::Redo => self.travel(History::redo),
            Action::SetRule(rule) => self.change_world(rule, board.edges, false)?,
            Action::SetEdges { edges, may_cut } => self.change_world(board.rule, edges, may_cut)?,
            Action::SetWorld { rule, edges, may_cut } => self.change_world(rule, edges, may_cut)?,
            Action::Open(pattern) => {
                self.activity.is_running = pattern.caption.script().starts;
                self.begin(pattern.board, pattern.caption.into(), Provenance::Opened);
            }
            Action::Describe(caption) => {
                let left = self.now.clone();
                (self.now.caption, self.now.provenance) = (caption.into(), Provenance::Edited);
                if !interrupted.is_describing {
                    self.history.record(left);
                }
                self.activity.is_describing = true;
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
            self.activity.stroke = Some(stroke);
        }
    }

    /// The whole stroke is one step of undo.
    fn continue_stroke(&mut self, stroke: Stroke, to: Point) -> Result<(), Refusal> {
        if Rect::spanning(stroke.end, to).longer_side() > MAX_STROKE {
            return Err(Refusal::StrokeTooLong);
        }
        let edition = self.next_edition();
        self.now = self.now.edited(self.painted(stroke, to), Point::default(), edition);
        self.forget_run();
        self.activity.stroke = Some(Stroke { end: to, ..stroke });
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
        self.edit_and_shift(board, Point::default());
    }

    fn edit_and_shift(&mut self, board: Board, shift: Point) {
        if !board.is_shared_with(self.board()) {
            let edition = self.next_edition();
            self.move_on(self.now.edited(board, shift, edition));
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
        let (changed, shift) = in_world(&from, rule, edges, last_size, may_cut)?;
        self.edit_and_shift(changed, shift);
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
}
