//! A pattern that comes round to its first shape, in place or elsewhere.

use serde::{Deserialize, Serialize};

use super::{apgcode, generations};
use crate::life::{Board, Cells, Point, Rect, memory};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Periodic {
    pub period: u64,
    /// How far it moves in a period.
    pub shift: Point,
    /// The width and height that hold all its phases, or a spaceship's widest and its tallest.
    pub size: [i64; 2],
    /// How many cells change in a generation, on average, in tenths.
    pub heat_tenths: u64,
    /// There is none for a very large pattern, or for one that needs the edges of its board.
    pub apgcode: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Cycle {
    /// Each generation of the first period. None is empty.
    pub phases: Vec<Cells>,
    pub shift: Point,
}

/// How far `first` must be moved to be `later`, if they have one shape.
pub(super) fn shift_between(first: &Cells, later: &Cells) -> Option<Point> {
    let (from, to) = (first.bounds()?, later.bounds()?);
    let shift = to.corner() - from.corner();
    (first.population() == later.population() && from.moved(shift) == to && first.moved(shift) == *later)
        .then_some(shift)
}

impl Cycle {
    /// There is none unless a run comes back to its first shape before it ends, dies or fills its share of memory.
    pub fn of(mut run: impl Iterator<Item = Cells>, board: &Board) -> Option<Self> {
        let least_period = 1 + usize::from(board.strobes());
        memory::rationed(|| {
            let mut phases = vec![run.next()?];
            for cells in run.take_while(|cells| !cells.is_empty() && !memory::is_spent()) {
                if phases.len() % least_period == 0
                    && let Some(shift) = shift_between(&phases[0], &cells)
                {
                    return Some(Self { phases, shift });
                }
                phases.push(cells);
            }
            None
        })?
    }

    pub fn within(board: &Board, longest_period: u64) -> Option<Self> {
        Self::of(generations(board).take(longest_period as usize + 1), board)
    }

    pub fn period(&self) -> u64 {
        self.phases.len() as u64
    }

    pub fn is_ship(&self) -> bool {
        self.shift != Point::default()
    }

    /// Its cells so many generations after its first phase, or before it.
    pub fn at(&self, generations: i64) -> Cells {
        let period = self.period() as i64;
        let rounds = generations.div_euclid(period);
        self.phases[generations.rem_euclid(period) as usize]
            .moved(Point::new(self.shift.x * rounds, self.shift.y * rounds))
    }

    /// The same, begun so many generations sooner.
    pub fn earlier(&self, generations: u64) -> Self {
        let phases = (0..self.period() as i64).map(|phase| self.at(phase - generations as i64));
        Self { phases: phases.collect(), shift: self.shift }
    }

    /// The rectangle that holds its first period.
    pub fn envelope(&self) -> Rect {
        self.phases.iter().filter_map(Cells::bounds).reduce(Rect::union).unwrap_or_default()
    }

    pub fn apgcode(&self) -> Option<String> {
        let prefix = match self.period() {
            period if self.is_ship() => format!("xq{period}"),
            1 => format!("xs{}", self.phases[0].population()),
            period => format!("xp{period}"),
        };
        Some(format!("{prefix}_{}", apgcode::least(&self.phases)?))
    }

    pub fn describe(&self) -> Periodic {
        let period = self.period();
        let boxes = if self.is_ship() {
            self.phases.iter().filter_map(Cells::bounds).collect()
        } else {
            vec![self.envelope()]
        };
        let longest = |side: fn(Rect) -> i64| boxes.iter().copied().map(side).max().unwrap_or(0);
        let changes = |(phase, later): (&Cells, i64)| {
            let next = self.at(later);
            (phase.unlike(&next).population() + next.minus(phase).population()) as u64
        };
        let changed: u64 = self.phases.iter().zip(1..).map(changes).sum();
        Periodic {
            period,
            shift: self.shift,
            size: [longest(Rect::width), longest(Rect::height)],
            heat_tenths: (10 * changed + period / 2) / period,
            apgcode: self.apgcode(),
        }
    }
}
