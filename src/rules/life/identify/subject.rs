//! Finds what a camera or a GIF should show: the pattern, less the gliders that are leaving it.

use super::run::MOST_TILES;
use crate::life::{Board, Cells, PLANE, Point, Rect, Rule};

/// No more gliders than this are let go at one look.
const MOST_GLIDERS: usize = 400;
/// The phases of a glider that flies right and down, as three rows of three bits.
const GLIDER: [[u8; 3]; 4] =
    [[0b010, 0b001, 0b111], [0b101, 0b011, 0b010], [0b001, 0b101, 0b011], [0b100, 0b011, 0b110]];
/// A glider with no other cell this near is on its own.
const CLEARANCE: i64 = 2;

/// Where a subject can be this many generations later. Nothing moves faster than a cell in a generation.
pub fn reach(subject: Rect, generations: u64) -> Rect {
    subject.grown(generations.min(PLANE.right as u64) as i64)
}

/// The bounds of what stays, or of everything if nothing does. Only gliders have left `reach`, if it is known.
pub fn subject(board: &Board, reach: Option<Rect>) -> Option<Rect> {
    let all = &board.cells;
    // Cutting through a vast pattern could take for ever.
    let mut rest = reach.and_then(|reach| all.clipped_if_quick(reach)).unwrap_or_else(|| all.clone());
    if board.rule != Rule::LIFE || rest.tiles() > MOST_TILES {
        return all.bounds();
    }
    for _ in 0..MOST_GLIDERS {
        let Some(glider) = escaping_glider(all, &rest) else { break };
        rest = rest.minus(&glider);
    }
    rest.bounds().or(all.bounds())
}

/// A glider of `all` that is outermost among `rest` on a side to which it flies.
fn escaping_glider(all: &Cells, rest: &Cells) -> Option<Cells> {
    let bounds = rest.bounds()?;
    let sides = [
        (Rect { right: bounds.left + 1, ..bounds }, Point::new(-1, 0)),
        (Rect { left: bounds.right - 1, ..bounds }, Point::new(1, 0)),
        (Rect { bottom: bounds.top + 1, ..bounds }, Point::new(0, -1)),
        (Rect { top: bounds.bottom - 1, ..bounds }, Point::new(0, 1)),
    ];
    sides.into_iter().find_map(|(side, outward)| {
        let cell = *rest.clipped(side).points().first()?;
        let near = all.clipped(Rect::new(cell, 1, 1).grown(2));
        let heading = heading(&near)?;
        let is_alone = all.clipped(near.bounds()?.grown(CLEARANCE)) == near;
        (is_alone && heading.x * outward.x + heading.y * outward.y > 0).then_some(near)
    })
}

/// Which way the cells fly, if they are a glider.
fn heading(cells: &Cells) -> Option<Point> {
    let bounds = cells.bounds().filter(|bounds| cells.population() == 5 && bounds.longer_side() == 3)?;
    let points = cells.points();
    [(1, 1), (1, -1), (-1, 1), (-1, -1)].map(|(x, y)| Point::new(x, y)).into_iter().find(|heading| {
        let mut rows = [0; 3];
        for &point in &points {
            let Point { x, y } = point - bounds.corner() - Point::new(1, 1);
            rows[(1 + y * heading.y) as usize] |= 1 << (1 - x * heading.x);
        }
        GLIDER.contains(&rows)
    })
}
