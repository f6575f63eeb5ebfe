//! Takes the sandbox from one generation to another, on the page or by asking for a jump.

use super::{
    history::Checkpoint,
    jump::{Jump, Landing},
    period::MAX_WATCHED_TILES,
    state::Sandbox,
};
use crate::life::{Board, ViewSnapshot, engine::MAX_PAGE_TILES};

/// The page makes at most this many generations at once, of a small pattern.
const MAX_PAGE_GENERATIONS: u64 = 256;
/// So many earlier boards are kept for ages and trails.
pub const RECENT_BOARDS: usize = 12;
/// Of a pattern with more tiles than this, only one earlier board is kept.
const MAX_RECENT_TILES: u64 = 4096;

impl Sandbox {
    /// A run goes no further at once than the caption's next `STOP`, `LOOP` or waypoint.
    pub(in crate::life) fn tick(&mut self, generations: u64, allows_snapshot: bool) {
        if !self.activity.is_running || self.activity.jump.is_some() {
            return;
        }
        let Checkpoint { board, origin, .. } = self.now.clone();
        let now = self.generation();
        let stop = self.stops_at().filter(|&stop| stop > now);
        let waypoint = self.caption().script().waypoints.after(self.age());
        let waypoint =
            waypoint.and_then(|waypoint| self.now.opened.generation.checked_add(waypoint.generation));
        let mut to = stop.into_iter().chain(waypoint).fold(now + generations, u64::min);
        if let Some(end) = self.loops_at().filter(|&end| to > end || (to == end && stop != Some(end))) {
            // The loop's last generation is its first again. A tick that would span the whole loop shows the
            // generation before.
            if now > origin.generation || end == now + 1 {
                return self.arrive(origin);
            }
            to = end - 1;
        }
        let generations = to - board.generation;
        if self.activity.snapshot.is_some() {
            self.begin_jump(board, generations);
        } else {
            self.advance(board, generations);
        }
        if let Some(jump) = &mut self.activity.jump {
            jump.allows_snapshot = allows_snapshot && stop != Some(to);
        }
    }

    /// The generation at which the caption stops a run.
    fn stops_at(&self) -> Option<u64> {
        self.now.opened.generation.checked_add(self.caption().script().stops_after?)
    }

    /// The generation at which the caption takes a run back to its start. A run that began later is left alone.
    fn loops_at(&self) -> Option<u64> {
        let end = self.now.opened.generation.checked_add(self.caption().script().loops_after?)?;
        (end > self.now.origin.generation).then_some(end)
    }

    pub(in crate::life) fn land(&mut self, id: u64, landing: Landing) {
        if self.activity.jump.take_if(|jump| jump.id == id).is_none() {
            return;
        }
        match landing {
            Landing::Whole { generation, .. } if generation == self.board().generation => {
                self.drop_snapshot()
            }
            Landing::Whole { cells, generation } => self.arrive(self.board().at(generation, cells)),
            Landing::Snapshot(snapshot) => {
                if snapshot.generation > self.generation() {
                    self.populations.push(snapshot.population);
                }
                self.activity.snapshot = Some(*snapshot);
                if self.activity.is_fetching_cells {
                    self.fetch_cells();
                }
            }
        }
    }

    /// A jump that is under way lands first.
    pub(in crate::life) fn fetch_cells(&mut self) {
        self.activity.is_fetching_cells = self.activity.snapshot.is_some();
        if self.activity.is_fetching_cells && self.activity.jump.is_none() {
            self.begin_jump(self.board().clone(), self.generation() - self.board().generation);
        }
    }

    pub(in crate::life) fn replace_snapshot(&mut self, snapshot: ViewSnapshot) {
        if let Some(shown) =
            self.activity.snapshot.as_mut().filter(|shown| shown.generation == snapshot.generation)
        {
            *shown = snapshot;
        }
    }

    fn drop_snapshot(&mut self) {
        self.activity.snapshot = None;
        self.activity.is_fetching_cells = false;
    }

    fn begin_jump(&mut self, from: Board, generations: u64) {
        self.jumps_begun += 1;
        let id = self.jumps_begun;
        self.activity.jump = Some(Jump {
            id,
            from,
            generations,
            may_stop_short: self.activity.is_running,
            allows_snapshot: false,
        });
    }

    pub(super) fn step_to(&mut self, generation: u64) {
        self.go_to(generation);
        self.activity.stepping_to = Some(generation);
    }

    /// An earlier generation is made again from the origin.
    pub(super) fn go_to(&mut self, generation: u64) {
        let Checkpoint { board, origin, .. } = self.now.clone();
        if generation > board.generation {
            self.advance(board.clone(), generation - board.generation);
        } else if generation < board.generation {
            let before = self.clone();
            self.arrive(origin.clone());
            self.advance(origin.clone(), generation - origin.generation);
            if self.activity.jump.is_some() {
                // The board and its history stay as they are until the jump lands.
                let jump = self.activity.jump.take();
                *self = Self { jumps_begun: self.jumps_begun, ..before };
                self.activity.jump = jump;
            }
        }
    }

    /// Small patterns go one generation at a time, so that the detector sees each. A run of any other pattern is the
    /// worker's, which keeps its engine between generations.
    fn advance(&mut self, mut board: Board, mut generations: u64) {
        let mut budget = MAX_PAGE_TILES;
        while generations > 0 {
            let cost = board.page_cost();
            let affordable = generations <= MAX_PAGE_GENERATIONS
                && (cost <= MAX_WATCHED_TILES || !self.activity.is_running)
                && cost.saturating_mul(generations) <= budget
                && (generations == 1 || board.cells.population() * u128::from(generations) < 100_000);
            let next = if affordable { board.successor() } else { None };
            let Some(next) = next else { return self.begin_jump(board, generations) };
            budget -= cost;
            generations -= 1;
            board = next;
            self.arrive(board.clone());
        }
    }

    fn arrive(&mut self, board: Board) {
        let left = self.now.clone();
        let shown = self.generation();
        // Of the boards that came only as snapshots, none is left to compare this one with.
        let recent = match left.board.cells.tiles() {
            _ if shown != left.board.generation => 0,
            ..=MAX_RECENT_TILES => RECENT_BOARDS,
            _ => 1,
        };
        self.now.furthest = self.now.furthest.max(board.generation);
        self.now.board = board;
        self.drop_snapshot();
        if self.now.board.generation > left.board.generation {
            self.detector.see(&self.now.board);
            if self.now.board.generation > shown {
                self.populations.push(self.now.board.population());
            }
            self.recent.push_front(left.board.cells.clone());
            self.recent.truncate(recent);
        } else {
            self.forget_run();
        }
        self.activity.is_running &= self.stops_at() != Some(self.now.board.generation);
        if !self.activity.is_recorded {
            self.activity.is_recorded = true;
            self.history.record(left);
        }
    }
}
