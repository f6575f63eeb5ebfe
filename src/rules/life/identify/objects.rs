//! Splits a pattern of Life into the objects that run without one another, and tells whether two will meet.

use rustc_hash::FxHashMap;

use super::{
    cycle::Cycle,
    run::{generations, in_life},
};
use crate::life::{Cells, Point, Rect};

/// The most live cells that one split follows, in all its generations.
const MOST_CELLS: u128 = 4_000_000;
/// Gliders and blinkers keep their population, which so hides their periods. This is a multiple of all such periods.
const HIDDEN_PERIOD: u64 = 12;
const BIRTH_NEIGHBOURS: usize = 3;

/// Returns the objects as they are some generations later, and the number of those generations. Fails unless every
/// object is periodic.
pub(super) fn split(cells: &Cells, population_period: u64) -> Option<(Vec<Cycle>, u64)> {
    let period = (1..=HIDDEN_PERIOD)
        .map(|times| times * population_period)
        .find(|period| period % HIDDEN_PERIOD == 0)?;
    if cells.population() * u128::from(2 * period) > MOST_CELLS {
        return None;
    }
    // A spark is tied to its object only by its past, so the cells are taken from the middle of two periods.
    let mut groups = CellGroups::default();
    let mut middle = Numbered::default();
    let mut last = Numbered::default();
    for (generation, cells) in (0..=2 * period).zip(generations(&in_life(cells))) {
        let next = groups.number(&cells);
        groups.tie_generation(&last, &next);
        if generation == period {
            middle = next.clone();
        }
        last = next;
    }
    groups.tie_crowds();
    let mut members: FxHashMap<usize, Vec<Point>> = FxHashMap::default();
    for (point, number) in middle {
        members.entry(groups.root(number)).or_default().push(point);
    }
    let cycle = |points: Vec<Point>| Cycle::within(points.into_iter().collect(), period);
    let objects: Vec<_> = members.into_values().map(cycle).collect::<Option<_>>()?;
    (!objects.is_empty()).then_some((objects, period))
}

/// The live cells of one generation, each with a number that no cell of any generation shares.
type Numbered = FxHashMap<Point, usize>;

/// Which cells belong to one object, as a union-find forest of their numbers.
#[derive(Default)]
struct CellGroups {
    parents: Vec<usize>,
    /// The neighbours of each cell that has too many to be born.
    crowds: Vec<Vec<usize>>,
}

impl CellGroups {
    fn number(&mut self, cells: &Cells) -> Numbered {
        let first = self.parents.len();
        let numbered: Numbered = cells.points().into_iter().zip(first..).collect();
        self.parents.extend(first..first + numbered.len());
        numbered
    }

    fn root(&mut self, mut number: usize) -> usize {
        while self.parents[number] != number {
            self.parents[number] = self.parents[self.parents[number]];
            number = self.parents[number];
        }
        number
    }

    fn tie(&mut self, numbers: &[usize], to: usize) {
        let root = self.root(to);
        for &number in numbers {
            let other = self.root(number);
            self.parents[other] = root;
        }
    }

    /// Ties each live cell to the cells that it touches, and to the cells that it came from.
    fn tie_generation(&mut self, now: &Numbered, next: &Numbered) {
        let mut around: FxHashMap<Point, Vec<usize>> = FxHashMap::default();
        for (&cell, &number) in now {
            for point in Rect::new(cell, 1, 1).grown(1).points() {
                around.entry(point).or_default().push(number);
            }
        }
        for (point, numbers) in around {
            match next.get(&point).or(now.get(&point)) {
                Some(&number) => self.tie(&numbers, number),
                None if numbers.len() > BIRTH_NEIGHBOURS => self.crowds.push(numbers),
                None => {}
            }
        }
    }

    /// Ties the groups around a crowded cell if one group alone would give birth there, since that group needs the
    /// others. Two blocks side by side need nothing, and stay two objects.
    fn tie_crowds(&mut self) {
        let mut crowds = std::mem::take(&mut self.crowds);
        loop {
            let count = crowds.len();
            crowds.retain(|crowd| {
                let roots: Vec<_> = crowd.iter().map(|&number| self.root(number)).collect();
                let share = |root: &usize| roots.iter().filter(|&other| other == root).count();
                let is_needed = roots.iter().any(|root| share(root) == BIRTH_NEIGHBOURS);
                if is_needed {
                    self.tie(crowd, crowd[0]);
                }
                !is_needed
            });
            if crowds.len() == count {
                return;
            }
        }
    }
}

/// A box that moves evenly, and always holds an object and the cells that the object touches.
#[derive(Clone, Copy)]
pub(super) struct Trajectory {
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
