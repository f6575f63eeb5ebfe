//! Finds the first generation of a run that is like an earlier one, by keeping a hash of each.

use rustc_hash::FxHashMap;

use super::run::boards;
use crate::life::{Axis, Board, Edges, PLANE, Point, pattern::ones};

#[derive(Default)]
pub(super) struct RepeatFinder {
    generations: FxHashMap<u64, u64>,
}

impl RepeatFinder {
    /// Takes each generation in turn, and returns the period once the board repeats an earlier generation.
    pub fn see(&mut self, board: &Board) -> Option<u64> {
        self.generations.insert(hash(board), board.generation).map(|earlier| board.generation - earlier)
    }
}

/// Runs a board until it is as it has been before, and returns it with its period. `go_on` is told each generation that
/// is reached, and ends the run by returning false.
pub fn first_repeat(start: &Board, go_on: &mut dyn FnMut(u64) -> bool) -> Option<(Board, u64)> {
    let mut repeats = RepeatFinder::default();
    boards(start)
        .take_while(|(generation, _)| go_on(*generation))
        .find_map(|(_, now)| repeats.see(&now).map(|period| (now, period)))
}

/// The hash stays the same when the pattern moves in a direction in which the board has no end.
fn hash(board: &Board) -> u64 {
    let corner = board.cells.bounds().unwrap_or_default().corner();
    let origin = match board.edges {
        Edges::Endless => corner,
        Edges::Strip { along: Axis::X, .. } => Point::new(corner.x, 0),
        Edges::Strip { along: Axis::Y, .. } => Point::new(0, corner.y),
        _ => Point::default(),
    };
    let mut sum = if board.strobes() { board.generation % 2 } else { 0 };
    board.cells.each_tile(PLANE, &mut |corner, tile| {
        let Point { x: left, y: top } = corner - origin;
        for plane in 0..tile.planes() {
            for (y, word) in tile.lines_of(plane) {
                let row = scramble(((top + y) as u64) << 4 | plane as u64).wrapping_add(left as u64);
                sum = ones(word).map(|x| scramble(row.wrapping_add(x as u64))).fold(sum, u64::wrapping_add);
            }
        }
    });
    sum
}

/// One step of SplitMix64.
fn scramble(number: u64) -> u64 {
    let number = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let number = (number ^ number >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let number = (number ^ number >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    number ^ number >> 31
}
