//! Watches a run: keeps its populations, and tells when the pattern has died, settled or come round.

use std::collections::VecDeque;

use crate::life::{Board, Edges, Point, pattern::tile::TILE};

/// Larger patterns are not checked.
pub const MAX_WATCHED_CELLS: u128 = 5000;
pub const MAX_PERIOD: usize = 2048;
pub const GRAPH_LENGTH: usize = 240;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    /// The generation is unknown if a jump passed over it.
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

/// The populations of the latest generations, the latest last.
#[derive(Debug, Clone, Default)]
pub struct Populations(VecDeque<u128>);

impl Populations {
    pub(crate) fn push(&mut self, population: u128) {
        self.0.push_back(population);
        if self.0.len() > GRAPH_LENGTH {
            self.0.pop_front();
        }
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = u128> {
        self.0.iter().copied()
    }
}

#[derive(Debug, Clone, Default)]
pub struct PeriodDetector {
    /// The shape's hash and corner in consecutive generations, the latest last.
    shapes: VecDeque<(u64, Point)>,
    populations: Populations,
    generation: u64,
    verdict: Option<Verdict>,
}

impl PeriodDetector {
    pub fn new(board: &Board) -> Self {
        let mut watch = Self { generation: board.generation, ..Self::default() };
        watch.remember(board);
        watch
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    pub(crate) fn populations(&self) -> &Populations {
        &self.populations
    }

    /// Takes in a later generation of the same run.
    pub fn see(&mut self, board: &Board) {
        let consecutive = board.generation == self.generation + 1;
        let was_alive = self.populations.0.back() != Some(&0);
        self.generation = board.generation;
        if !consecutive {
            self.shapes.clear();
        }
        let found = self.remember(board);
        if board.cells.is_empty() && !board.rule.fills_the_void() {
            if was_alive {
                self.verdict = Some(Verdict::Dead { at: consecutive.then_some(board.generation) });
            }
        } else if self.verdict.is_none() || self.may_hit_a_wall(board) {
            // What has come round once does so for ever, so any other verdict stands.
            self.verdict = found;
        }
    }

    fn may_hit_a_wall(&self, board: &Board) -> bool {
        matches!((self.verdict, board.edges), (Some(Verdict::Spaceship { .. }), Edges::Walls(_)))
    }

    fn remember(&mut self, board: &Board) -> Option<Verdict> {
        self.populations.push(board.cells.population());
        let bounds = board.cells.bounds().unwrap_or_default();
        if board.cells.population() > MAX_WATCHED_CELLS || board.cells.tiles() > TILE as u64 {
            self.shapes.clear();
            return None;
        }
        let corner = bounds.corner();
        let hash =
            board.cells.points().into_iter().map(|cell| scramble(cell - corner)).fold(0, u64::wrapping_add);
        let earlier = (1..).zip(self.shapes.iter().rev()).find(|(_, shape)| shape.0 == hash);
        let verdict = earlier.map(|(period, shape)| match corner - shape.1 {
            Point { x: 0, y: 0 } if period == 1 => Verdict::Still,
            Point { x: 0, y: 0 } => Verdict::Oscillator { period },
            shift => Verdict::Spaceship { period, shift },
        });
        self.shapes.push_back((hash, corner));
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
