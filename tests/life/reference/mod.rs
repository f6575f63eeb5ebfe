//! Cellular automata written the plain way, cell by cell, and boards to try them on. This takes no logic from the
//! library, which gets each rule and grid only as text.

mod rules;
mod tables;

use std::collections::{BTreeMap, BTreeSet};

use kletka::{
    life::{Board, Point, Rect, formats::read, soup},
    rng::Seed,
};
use proptest::prelude::*;
pub use rules::{PlainRule, decaying_rules, larger_rules, two_state_rules};
use rustc_hash::FxHashMap;
pub use tables::rule_files;

/// The cells that are not in state 0.
pub type World = BTreeMap<Point, u8>;

pub fn world(board: &Board) -> World {
    board.cells.states().into_iter().collect()
}

pub fn neighbours(Point { x, y }: Point) -> [Point; 8] {
    rules::RING.map(|(right, down)| Point { x: x + right, y: y + down })
}

/// As in Golly, a side of 0 has no end.
#[derive(Debug, Clone, Copy)]
pub struct Grid {
    kind: char,
    width: i64,
    height: i64,
    /// Whether the shift and the twist are written with the width, and not with the height.
    on_width: bool,
    shift: i64,
}

impl Grid {
    pub fn plain(kind: char, width: i64, height: i64) -> Self {
        Self { kind, width, height, on_width: false, shift: 0 }
    }

    fn text(self) -> String {
        let Self { kind, width, height, on_width, shift } = self;
        let mark = [
            if kind == 'K' { "*" } else { "" },
            &if shift == 0 { String::new() } else { format!("{shift:+}") },
        ]
        .concat();
        match (kind, on_width) {
            ('S', _) => format!(":S{width}"),
            (_, true) => format!(":{kind}{width}{mark},{height}"),
            (_, false) => format!(":{kind}{width},{height}{mark}"),
        }
    }

    fn has(self, Point { x, y }: Point) -> bool {
        (self.width == 0 || (0..self.width).contains(&x))
            && (self.height == 0 || (0..self.height).contains(&y))
    }

    /// The cell that is read in the place of this one.
    fn read(self, Point { x, y }: Point) -> Point {
        let Self { kind, width: w, height: h, on_width, shift } = self;
        let round = |at: i64, side: i64| if side == 0 { at } else { at.rem_euclid(side) };
        let (x_is_out, y_is_out) = (round(x, w) != x, round(y, h) != y);
        let slip = |side: i64| i64::from(shift != 0 && side % 2 == 0);
        let (x, y) = match kind {
            'P' => return Point { x, y },
            'T' if shift != 0 && on_width => (x + shift * y.div_euclid(h), y),
            'T' if shift != 0 => (x, y + shift * x.div_euclid(w)),
            'K' if on_width && y_is_out => (w - 1 - x - slip(w), y),
            'K' if !on_width && x_is_out => (x, h - 1 - y - slip(h)),
            'C' | 'S' if x_is_out && y_is_out => (x.clamp(0, w - 1), y.clamp(0, h - 1)),
            'C' if y_is_out => (w - 1 - x, y),
            'C' if x_is_out => (x, h - 1 - y),
            'S' if y_is_out => (y.clamp(0, h - 1), x),
            'S' if x_is_out => (y, x.clamp(0, w - 1)),
            _ => (x, y),
        };
        Point { x: round(x, w), y: round(y, h) }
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
    let far_after =
        |state: u8| if is_endless && rule.has_a_background { (rule.next)(&|_, _| state) } else { 0 };
    let stays_alive = far_after(0) == 1 && far_after(1) == 1;
    let far = if stays_alive { 1 } else { far_after(0) * (generation % 2) as u8 };
    let world: FxHashMap<Point, u8> = world.iter().map(|(&cell, &state)| (cell, state)).collect();
    let next = |cell: Point| {
        let state = |x, y| world.get(&grid.read(cell + Point { x, y })).copied().unwrap_or(0) ^ far;
        (cell, (rule.next)(&state) ^ far_after(far))
    };
    candidates.into_iter().map(next).filter(|&(_, state)| state != 0).collect()
}

/// At the sizes where words and tiles end.
fn grids() -> impl Strategy<Value = Grid> {
    let side = || prop::sample::select(vec![1i64, 2, 3, 7, 20, 63, 64, 65, 129]);
    let plain = || prop::sample::select(vec!['P', 'T']);
    let twisted = (prop::sample::select(vec!['T', 'K', 'C', 'S']), side(), side(), any::<bool>(), -70..70i64);
    prop_oneof![
        3 => Just(Grid::plain('P', 0, 0)),
        4 => (plain(), side(), side()).prop_map(|(kind, width, height)| Grid::plain(kind, width, height)),
        2 => (plain(), side(), 0..2i64).prop_map(|(kind, side, x)| Grid::plain(kind, side * x, side * (1 - x))),
        4 => twisted.prop_map(|(kind, width, height, on_width, shift)| {
            let shift = match kind {
                'T' => shift,
                'K' => shift % 3,
                _ => 0,
            };
            Grid { kind, width, height: if kind == 'S' { width } else { height }, on_width, shift }
        }),
    ]
}

/// A soup under each of the rules, on any grid, at an even or an odd generation.
pub fn trials(rules: impl Strategy<Value = PlainRule>) -> impl Strategy<Value = (Board, PlainRule, Grid)> {
    (rules, grids(), 0..70u8, any::<u64>(), -140..70i64).prop_map(
        |(rule, mut grid, percent, seed, offset)| {
            if rule.range > 1 && grid.kind != 'P' {
                grid = Grid::plain('T', grid.width.min(65), grid.height.min(65));
            }
            // Only a rule of two states and range 1 can bring an endless board to life.
            if (rule.next)(&|_, _| 0) != 0 && !rule.has_a_background {
                grid = Grid { width: grid.width.max(5), height: grid.height.max(5), ..grid };
            }
            let (name, file) =
                if rule.text.starts_with('@') { ("Random", &*rule.text) } else { (&*rule.text, "") };
            let empty = read(format!("x = 0, y = 0, rule = {name}{}\n!\n{file}", grid.text()).as_bytes())
                .unwrap()
                .board;
            let span =
                |side: i64, start: i64, length: i64| if side == 0 { (start, length) } else { (0, side) };
            let ((left, width), (top, height)) =
                (span(grid.width, offset, 40), span(grid.height, offset / 2, 12));
            let cells = soup(Rect::new(Point::new(left, top), width, height), percent, &mut Seed(seed).rng());
            let mut rng = Seed(seed).rng();
            // Half of the cells are in state 1, since in many rules the others only fade.
            let mut state =
                || if rng.below(2) == 0 { 1 } else { 1 + rng.below(u32::from(rule.states) - 1) as u8 };
            let cells = cells.points().into_iter().map(|cell| (cell, state())).collect();
            (Board { cells, generation: seed % 2, ..empty }, rule, grid)
        },
    )
}

pub fn boards() -> impl Strategy<Value = Board> {
    trials(prop_oneof![two_state_rules(), decaying_rules()]).prop_map(|(board, ..)| board)
}
