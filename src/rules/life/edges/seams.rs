//! The marks that show which edges are joined: the two edges of a pair have arrows that meet when they are glued.

use super::{Axis, Edges, Twist};
use crate::life::{Point, Rect};

/// The part of a joined edge that is in view. Its points are corners of cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Seam {
    /// The two edges that are joined to each other have the same number, 0 or 1.
    pub pair: usize,
    pub ends: [Point; 2],
    /// The arrow's place, and a step in the direction in which the arrow points.
    pub arrow: Point,
    pub way: Point,
}

impl Edges {
    pub fn seams(self, view: Rect) -> Vec<Seam> {
        let area = self.area();
        let Some(seen) = area.overlap(view.grown(1)).filter(|_| self.are_joined()) else { return Vec::new() };
        let mut seams = Vec::new();
        for axis in [Axis::X, Axis::Y] {
            let corners =
                |rect: Rect| [rect.corner(), Point::new(rect.right, rect.bottom)].map(|at| axis.first(at));
            let ([near, far], [from, to]) = (corners(area), corners(seen));
            let middle = match self {
                Self::Strip { along, .. } if along != axis => continue,
                Self::Strip { .. } => from.x.midpoint(to.x),
                _ => far.x / 2,
            };
            for (y, is_far) in
                [(near.y, false), (far.y, true)].into_iter().filter(|&(y, _)| (from.y..=to.y).contains(&y))
            {
                let (pair, x, way) = match self {
                    Self::Twisted(_, Twist::Sphere) => (is_far.into(), middle, 1),
                    Self::Twisted(_, Twist::Shift(shifted, by)) if is_far && shifted == axis => {
                        (axis as usize, (middle - i64::from(by)).rem_euclid(far.x), 1)
                    }
                    Self::Twisted(_, Twist::Klein(twisted, is_shifted)) if is_far && twisted == axis => {
                        (axis as usize, far.x - middle - i64::from(is_shifted), -1)
                    }
                    Self::Twisted(_, Twist::Cross) if is_far => (axis as usize, far.x - middle, -1),
                    _ => (axis as usize, middle, 1),
                };
                let point = |x| axis.first(Point::new(x, y));
                let way = axis.first(Point::new(way, 0));
                seams.push(Seam { pair, ends: [point(from.x), point(to.x)], arrow: point(x), way });
            }
        }
        seams
    }
}
