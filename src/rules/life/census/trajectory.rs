//! Tells whether two objects will ever meet.

use super::cycle::Cycle;
use crate::life::{Point, Rect};

/// A box that moves evenly, and always holds an object and the cells that the object touches.
#[derive(Clone, Copy)]
pub struct Trajectory {
    bounds: Rect,
    shift: Point,
    period: i64,
}

impl Trajectory {
    pub fn of(cycle: &Cycle) -> Self {
        let envelope = cycle.envelope();
        let bounds = envelope.union(envelope.moved(Point::default() - cycle.shift)).grown(1);
        Self { bounds, shift: cycle.shift, period: cycle.period() as i64 }
    }

    pub fn standing(cell: Point) -> Self {
        Self { bounds: Rect::new(cell, 1, 1).grown(1), shift: Point::default(), period: 1 }
    }

    pub fn moved(self, by: Point) -> Self {
        Self { bounds: self.bounds.moved(by), ..self }
    }

    /// Whether the boxes overlap in any generation from `first` on. Boxes that keep pace never count as meeting.
    pub fn meets(self, other: Self, first: u64) -> bool {
        let (ours, theirs) = (self.bounds, other.bounds);
        let closing =
            |along: fn(Point) -> i64| along(self.shift) * other.period - along(other.shift) * self.period;
        let axes = [
            (closing(|shift| shift.x), theirs.left - ours.right, theirs.right - ours.left),
            (closing(|shift| shift.y), theirs.top - ours.bottom, theirs.bottom - ours.top),
        ];
        let mut times = first as f64..f64::INFINITY;
        for (speed, near, far) in axes {
            if speed != 0 {
                let [a, b] =
                    [near, far].map(|gap| gap as f64 * (self.period * other.period) as f64 / speed as f64);
                times = times.start.max(a.min(b))..times.end.min(a.max(b));
            } else if near >= 0 || far <= 0 {
                return false;
            }
        }
        times.end.is_finite() && !times.is_empty()
    }
}
