//! Life written the plain way, cell by cell, and boards to try it on.

use std::collections::BTreeSet;

use kletka::{
    life::{Board, Edges, Point, Rect, Rule, Size, soup},
    rng::Seed,
};
use proptest::prelude::*;

pub fn points(board: &Board) -> BTreeSet<Point> {
    board.cells.points().into_iter().collect()
}

pub fn step(alive: &BTreeSet<Point>, rule: Rule, edges: Edges) -> BTreeSet<Point> {
    let around = |cell: Point| Rect::new(cell, 1, 1).grown(1).points();
    let is_alive = |Point { x, y }: Point| match edges {
        Edges::Wrap(size) => {
            alive.contains(&Point::new(x.rem_euclid(size.width.into()), y.rem_euclid(size.height.into())))
        }
        _ => alive.contains(&Point::new(x, y)),
    };
    let candidates: BTreeSet<Point> = match edges.size() {
        Some(size) => size.rect().points().collect(),
        None => alive.iter().flat_map(|&cell| around(cell)).collect(),
    };
    let neighbours = |cell: Point| around(cell).filter(|&near| near != cell && is_alive(near)).count();
    candidates.into_iter().filter(|&cell| rule.next(is_alive(cell), neighbours(cell))).collect()
}

/// Any rule and edges, at the sizes where words and tiles end.
pub fn boards() -> impl Strategy<Value = Board> {
    let side = || prop::sample::select(vec![1u32, 2, 3, 7, 20, 63, 64, 65, 129]);
    let rule = prop_oneof![
        Just(Rule::LIFE),
        (0..512u16, 0..512u16).prop_map(|(birth, survival)| Rule::from_masks(birth, survival))
    ];
    (side(), side(), 0..3usize, rule, 0..70u8, any::<u64>(), -140..70i64).prop_map(
        |(width, height, kind, rule, percent, seed, offset)| {
            let size = Size::new(width, height);
            let edges = [Edges::Walls(size), Edges::Wrap(size), Edges::Endless][kind];
            let area = if kind == 2 {
                Rect::new(Point::new(offset, offset / 2), width.min(65).into(), height.min(20).into())
            } else {
                size.rect()
            };
            Board::new(
                soup(area, percent, &mut Seed(seed).rng()),
                if edges.allows(rule) { rule } else { rule.opposite() },
                edges,
            )
        },
    )
}
