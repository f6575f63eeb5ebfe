//! Watches a run, and tells when the pattern has died, settled or come round.

use std::collections::VecDeque;

use crate::life::{Board, Edges, Point};

/// Larger patterns are not checked.
const MAX_WATCHED_CELLS: u128 = 5000;
pub const MAX_WATCHED_TILES: u64 = 64;
const MAX_PERIOD: usize = 2048;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    /// The generation of the death is unknown if a jump passed over it.
    Dead {
        at: Option<u64>,
    },
    Still,
    Oscillator {
        period: u64,
    },
    Spaceship {
        period: u64,
        shift: Point,
    },
}

/// A spaceship's speed, as a reduced fraction of the speed of light.
pub fn speed(period: u64, shift: Point) -> (u64, u64) {
    let distance = shift.x.unsigned_abs().max(shift.y.unsigned_abs());
    let common =
        (1..=distance).rev().find(|&n| distance.is_multiple_of(n) && period.is_multiple_of(n)).unwrap_or(1);
    (distance / common, period / common)
}

/// A pattern's hash, which is the same wherever it lies, and its place.
#[derive(Debug, Clone, Copy)]
struct Shape {
    hash: u64,
    corner: Point,
}

#[derive(Debug, Clone, Default)]
pub struct PeriodDetector {
    /// The shapes of consecutive generations, the latest last.
    shapes: VecDeque<Shape>,
    is_empty: bool,
    generation: u64,
    verdict: Option<Verdict>,
}

impl PeriodDetector {
    pub fn new(board: &Board) -> Self {
        let mut detector = Self { generation: board.generation, ..Self::default() };
        detector.remember(board);
        detector
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    /// Takes in a later generation of the same run.
    pub fn see(&mut self, board: &Board) {
        let consecutive = board.generation == self.generation + 1;
        let was_alive = !self.is_empty;
        self.generation = board.generation;
        if !consecutive {
            self.shapes.clear();
        }
        let found = self.remember(board);
        if self.is_empty && !board.fills_empty_space() {
            if was_alive {
                self.verdict = Some(Verdict::Dead { at: consecutive.then_some(board.generation) });
            }
        } else if self.verdict.is_none() || self.may_hit_a_wall(board) {
            // What has come round once does so for ever, so any other verdict stands.
            self.verdict = found;
        }
    }

    fn may_hit_a_wall(&self, board: &Board) -> bool {
        matches!(self.verdict, Some(Verdict::Spaceship { .. }))
            && !matches!(board.edges, Edges::Endless | Edges::Wrap(_))
    }

    fn remember(&mut self, board: &Board) -> Option<Verdict> {
        self.is_empty = board.population() == 0;
        let cells = (board.cells.tiles() <= MAX_WATCHED_TILES).then(|| board.without_history().cells);
        let Some(cells) = cells.filter(|cells| cells.population() <= MAX_WATCHED_CELLS) else {
            self.shapes.clear();
            return None;
        };
        let corner = cells.bounds().unwrap_or_default().corner();
        let phase = if board.strobes() { board.generation % 2 } else { 0 };
        let hashes = cells
            .states()
            .into_iter()
            .map(|(cell, state)| scramble(cell - corner).wrapping_mul(2 * u64::from(state) - 1));
        let hash = hashes.fold(phase, u64::wrapping_add);
        let earlier = (1..).zip(self.shapes.iter().rev()).find(|(_, shape)| shape.hash == hash);
        let verdict = earlier.map(|(period, shape)| match corner - shape.corner {
            Point { x: 0, y: 0 } if period == 1 => Verdict::Still,
            Point { x: 0, y: 0 } => Verdict::Oscillator { period },
            shift => Verdict::Spaceship { period, shift },
        });
        self.shapes.push_back(Shape { hash, corner });
        if self.shapes.len() > MAX_PERIOD {
            self.shapes.pop_front();
        }
        verdict
    }
}

/// A hash of one cell that can be summed in any order.
fn scramble(Point { x, y }: Point) -> u64 {
    let mix = |word: u64| (word ^ (word >> 29)).wrapping_mul(0xbf58_476d_1ce4_e5b9).rotate_left(31);
    mix(mix(mix(x as u64 ^ 0x9e37_79b9_7f4a_7c15) ^ y as u64))
}
