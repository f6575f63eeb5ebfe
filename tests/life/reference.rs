//! Life written the plain way, cell by cell, and boards to try it on. It takes no logic from the library: its
//! rule is two lists of numbers, which the library gets only as text.

use std::collections::BTreeSet;

use kletka::{
    life::{Board, Edges, Point, Rect, Size, soup},
    rng::Seed,
};
use proptest::{prelude::*, sample::subsequence};

const AROUND: [(i64, i64); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// The numbers of neighbours at which a cell is born, and at which it survives.
#[derive(Debug, Clone)]
pub struct PlainRule {
    birth: Vec<usize>,
    survival: Vec<usize>,
}

impl PlainRule {
    pub fn life() -> Self {
        Self { birth: vec![3], survival: vec![2, 3] }
    }

    fn text(&self) -> String {
        let digits = |counts: &[usize]| counts.iter().map(usize::to_string).collect::<String>();
        format!("B{}/S{}", digits(&self.birth), digits(&self.survival))
    }
}

pub fn points(board: &Board) -> BTreeSet<Point> {
    board.cells.points().into_iter().collect()
}

pub fn neighbours(cell: Point) -> [Point; 8] {
    AROUND.map(|(right, down)| Point { x: cell.x + right, y: cell.y + down })
}

pub fn step(alive: &BTreeSet<Point>, rule: &PlainRule, edges: Edges) -> BTreeSet<Point> {
    let is_alive = |&Point { x, y }: &Point| match edges {
        Edges::Wrap(size) => {
            alive.contains(&Point { x: x.rem_euclid(size.width.into()), y: y.rem_euclid(size.height.into()) })
        }
        Edges::Walls(_) | Edges::Endless => alive.contains(&Point { x, y }),
    };
    let candidates: BTreeSet<Point> = match edges {
        Edges::Walls(size) | Edges::Wrap(size) => {
            let row = |y| (0..size.width.into()).map(move |x| Point { x, y });
            (0..size.height.into()).flat_map(row).collect()
        }
        Edges::Endless => {
            alive.iter().flat_map(|&cell| neighbours(cell)).chain(alive.iter().copied()).collect()
        }
    };
    let lives_on = |cell: &Point| {
        let count = neighbours(*cell).into_iter().filter(is_alive).count();
        if is_alive(cell) { rule.survival.contains(&count) } else { rule.birth.contains(&count) }
    };
    candidates.into_iter().filter(lives_on).collect()
}

fn rules() -> impl Strategy<Value = PlainRule> {
    let counts = || subsequence((0..=8).collect::<Vec<usize>>(), 0..=9);
    let any_rule = (counts(), counts()).prop_map(|(birth, survival)| PlainRule { birth, survival });
    prop_oneof![Just(PlainRule::life()), any_rule]
}

/// Any rule and edges, at the sizes where words and tiles end.
pub fn boards_with_rules() -> impl Strategy<Value = (Board, PlainRule)> {
    let side = || prop::sample::select(vec![1u32, 2, 3, 7, 20, 63, 64, 65, 129]);
    (side(), side(), 0..3usize, rules(), 0..70u8, any::<u64>(), -140..70i64).prop_map(
        |(width, height, kind, mut rule, percent, seed, offset)| {
            let size = Size::new(width, height);
            let edges = [Edges::Walls(size), Edges::Wrap(size), Edges::Endless][kind];
            let mut area = size.rect();
            if edges == Edges::Endless {
                area = Rect::new(Point::new(offset, offset / 2), width.min(65).into(), height.min(20).into());
                // Birth without neighbours would fill the whole plane.
                rule.birth.retain(|&count| count != 0);
            }
            let cells = soup(area, percent, &mut Seed(seed).rng());
            (Board::new(cells, rule.text().parse().unwrap(), edges), rule)
        },
    )
}

pub fn boards() -> impl Strategy<Value = Board> {
    boards_with_rules().prop_map(|(board, _)| board)
}
