//! Cellular automata written the plain way, cell by cell, and boards to try them on. This takes no logic from the
//! library, which gets each rule and grid only as text.

mod rules;

use std::collections::{BTreeMap, BTreeSet};

use kletka::{
    life::{Board, Point, Rect, formats::read, soup},
    rng::Seed,
};
use proptest::prelude::*;
pub use rules::{PlainRule, two_state_rules};

/// The cells that are not in state 0.
pub type World = BTreeMap<Point, u8>;

pub fn world(board: &Board) -> World {
    board.cells.points().into_iter().map(|cell| (cell, 1)).collect()
}

pub fn neighbours(Point { x, y }: Point) -> [Point; 8] {
    rules::RING.map(|(right, down)| Point { x: x + right, y: y + down })
}

/// As in Golly, a side of 0 has no end.
#[derive(Debug, Clone, Copy)]
pub struct Grid {
    pub kind: char,
    pub width: i64,
    pub height: i64,
}

impl Grid {
    pub fn plain(kind: char, width: i64, height: i64) -> Self {
        Self { kind, width, height }
    }

    fn text(self) -> String {
        let Self { kind, width, height } = self;
        if (width, height) == (0, 0) { String::new() } else { format!(":{kind}{width},{height}") }
    }

    fn has(self, Point { x, y }: Point) -> bool {
        (self.width == 0 || (0..self.width).contains(&x))
            && (self.height == 0 || (0..self.height).contains(&y))
    }

    /// The cell that is read in the place of this one.
    fn read(self, cell: Point) -> Point {
        let round = |at: i64, side: i64| if side == 0 { at } else { at.rem_euclid(side) };
        match self.kind {
            'T' => Point { x: round(cell.x, self.width), y: round(cell.y, self.height) },
            _ => cell,
        }
    }
}

/// The next generation of an even one, or of an odd one.
pub fn step(world: &World, rule: &PlainRule, grid: Grid, generation: u64) -> World {
    let reach = -rule.range..=rule.range;
    let is_endless = grid.width == 0 || grid.height == 0;
    let candidates: BTreeSet<Point> = if is_endless {
        let offsets: Vec<_> =
            reach.clone().flat_map(|y| reach.clone().map(move |x| Point { x, y })).collect();
        let near = world.keys().flat_map(|&cell| offsets.iter().map(move |&offset| grid.read(cell + offset)));
        near.filter(|&cell| grid.has(cell)).collect()
    } else {
        (0..grid.height).flat_map(|y| (0..grid.width).map(move |x| Point { x, y })).collect()
    };
    // On an endless board, what is kept is the difference from the state of the cells far away.
    let far_after = |state: u8| if is_endless { (rule.next)(&|_, _| state) } else { 0 };
    let stays_alive = far_after(0) == 1 && far_after(1) == 1;
    let far = if stays_alive { 1 } else { far_after(0) * (generation % 2) as u8 };
    let next = |cell: Point| {
        let state = |x, y| world.get(&grid.read(cell + Point { x, y })).copied().unwrap_or(0) ^ far;
        (cell, (rule.next)(&state) ^ far_after(far))
    };
    candidates.into_iter().map(next).filter(|&(_, state)| state != 0).collect()
}

/// At the sizes where words and tiles end.
fn grids() -> impl Strategy<Value = Grid> {
    let side = || prop::sample::select(vec![1i64, 2, 3, 7, 20, 63, 64, 65, 129]);
    let bounded = (prop::sample::select(vec!['P', 'T']), side(), side());
    prop_oneof![
        1 => Just(Grid { kind: 'P', width: 0, height: 0 }),
        2 => bounded.prop_map(|(kind, width, height)| Grid { kind, width, height }),
    ]
}

/// A soup under each of the rules, on any grid, at an even or an odd generation.
pub fn trials(rules: impl Strategy<Value = PlainRule>) -> impl Strategy<Value = (Board, PlainRule, Grid)> {
    (rules, grids(), 0..70u8, any::<u64>(), -140..70i64).prop_map(|(rule, grid, percent, seed, offset)| {
        let empty =
            read(format!("x = 0, y = 0, rule = {}{}\n!", rule.text, grid.text()).as_bytes()).unwrap().board;
        let span = |side: i64, start: i64, length: i64| if side == 0 { (start, length) } else { (0, side) };
        let ((left, width), (top, height)) =
            (span(grid.width, offset, 40), span(grid.height, offset / 2, 12));
        let cells = soup(Rect::new(Point::new(left, top), width, height), percent, &mut Seed(seed).rng());
        (Board { cells, generation: seed % 2, ..empty }, rule, grid)
    })
}

pub fn boards() -> impl Strategy<Value = Board> {
    trials(two_state_rules()).prop_map(|(board, ..)| board)
}
