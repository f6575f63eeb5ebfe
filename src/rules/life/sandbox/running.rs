//! Takes the sandbox from one generation to another, on the page or by asking for a jump.

use super::{Sandbox, history::Moment};
use crate::life::{Board, engine::MAX_PAGE_TILES};

/// The page makes at most this many generations at once, of a small pattern.
const MAX_PAGE_GENERATIONS: u64 = 256;
/// So many earlier boards are kept for ages and trails. Of a pattern of more tiles, only one is.
pub const RECENT_BOARDS: usize = 12;
const MAX_RECENT_TILES: u64 = 4096;

/// Generations that are too much work for the page to make itself.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Jump {
    /// Differs from that of every earlier jump in the game.
    pub id: u64,
    pub from: Board,
    pub generations: u64,
    /// A run would rather show some generations soon than all of them late.
    pub may_stop_short: bool,
}

impl Sandbox {
    /// A run goes no further at once than the caption's next `STOP` or `LOOP`.
    pub(in crate::life) fn tick(&mut self, generations: u64) {
        if !self.running || self.jump.is_some() {
            return;
        }
        let Moment { board, origin, caption, .. } = self.now.clone();
        let script = caption.script();
        if script.loops_at == Some(board.generation) && origin.generation < board.generation {
            return self.arrive(origin);
        }
        let goals =
            [script.stops_at, script.loops_at].into_iter().flatten().filter(|&at| at > board.generation);
        let generations = goals.map(|at| at - board.generation).fold(generations, u64::min);
        self.advance(board, generations);
    }

    pub(in crate::life) fn land(&mut self, id: u64, board: Board) {
        if self.jump.take_if(|jump| jump.id == id).is_some() {
            self.arrive(board);
        }
    }

    pub(super) fn step_to(&mut self, generation: u64) {
        self.go_to(generation);
        self.stepping_to = Some(generation);
    }

    /// An earlier generation is made again from the origin.
    pub(super) fn go_to(&mut self, generation: u64) {
        let Moment { board, origin, .. } = self.now.clone();
        if generation > board.generation {
            self.advance(board.clone(), generation - board.generation);
        } else if generation < board.generation {
            let before = self.clone();
            self.arrive(origin.clone());
            self.advance(origin.clone(), generation - origin.generation);
            if self.jump.is_some() {
                // The board and its history stay as they are until the jump lands.
                *self = Self { jump: self.jump.take(), jumps_begun: self.jumps_begun, ..before };
            }
        }
    }

    /// Small patterns go one generation at a time, so that the detector sees each.
    fn advance(&mut self, mut board: Board, mut generations: u64) {
        let mut budget = MAX_PAGE_TILES;
        while generations > 0 {
            let cost = board.tiles_in_play().max(1);
            let affordable = generations <= MAX_PAGE_GENERATIONS
                && cost.saturating_mul(generations) <= budget
                && (generations == 1 || board.cells.population() * u128::from(generations) < 100_000);
            let next = if affordable { board.successor() } else { None };
            let Some(next) = next else {
                self.jumps_begun += 1;
                self.jump = Some(Jump {
                    id: self.jumps_begun,
                    from: board,
                    generations,
                    may_stop_short: self.running,
                });
                return;
            };
            budget -= cost;
            generations -= 1;
            board = next;
            self.arrive(board.clone());
        }
    }

    fn arrive(&mut self, board: Board) {
        let left = self.now.clone();
        self.now.board = board;
        if self.now.board.generation > left.board.generation {
            self.detector.see(&self.now.board);
            self.populations.push(self.now.board.cells.population());
            self.recent.push_front(left.board.cells.clone());
            self.recent.truncate(if left.board.cells.tiles() <= MAX_RECENT_TILES {
                RECENT_BOARDS
            } else {
                1
            });
        } else {
            self.forget_run();
        }
        self.running &= self.caption().script().stops_at != Some(self.now.board.generation);
        if !self.recorded {
            self.recorded = true;
            self.history.record(left, &self.now);
        }
    }
}
