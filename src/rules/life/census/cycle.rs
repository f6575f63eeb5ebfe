//! The phases of a pattern that returns to its first shape, in place or elsewhere.

use crate::life::{Point, Rect, engine::Universe};

/// The most cells that a cycle keeps, in all its phases.
const MOST_CELLS: usize = 1 << 20;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Cycle {
    /// The cells of each generation of the first period, in order.
    pub phases: Vec<Vec<Point>>,
    pub shift: Point,
}

/// How far `first` must be moved to be `later`, if they have one shape. Both lists are in order.
fn shift_between(first: &[Point], later: &[Point]) -> Option<Point> {
    let shift = *later.first()? - *first.first()?;
    first.iter().map(|&cell| cell + shift).eq(later.iter().copied()).then_some(shift)
}

impl Cycle {
    /// Finds the cycle of a universe's cells, if they return to their shape within `longest_period`. Under a rule that
    /// strobes, a period is even.
    pub fn within(mut universe: Universe, longest_period: u64, strobes: bool) -> Option<Self> {
        let first = universe.cells();
        // The phases are listed only once the cells are known to return. An odd period shows here as twice itself.
        let mut trial = universe.clone();
        (1..=longest_period).find(|steps| {
            trial.advance_to(2 * steps);
            trial.population() == first.len() as u64 && shift_between(&first, &trial.cells()).is_some()
        })?;
        let (mut kept, mut phases) = (first.len(), vec![first]);
        while phases.len() as u64 <= longest_period && kept <= MOST_CELLS {
            let is_odd = phases.len() % 2 == 1;
            let cells = if is_odd { universe.pass_odd_generation() } else { universe.cells() };
            if let Some(shift) = shift_between(&phases[0], &cells).filter(|_| !(is_odd && strobes)) {
                return Some(Self { phases, shift });
            }
            kept += cells.len();
            phases.push(cells);
        }
        None
    }

    pub fn period(&self) -> u64 {
        self.phases.len() as u64
    }

    pub fn is_ship(&self) -> bool {
        self.shift != Point::default()
    }

    /// The cells this many generations after the first phase, or before it if the number is negative.
    pub fn at(&self, generations: i64) -> impl Iterator<Item = Point> {
        let period = self.period() as i64;
        let moved = self.shift * generations.div_euclid(period);
        self.phases[generations.rem_euclid(period) as usize].iter().map(move |&cell| cell + moved)
    }

    /// The rectangle that holds every phase of the first period.
    pub fn envelope(&self) -> Rect {
        Rect::around(self.phases.iter().flatten().copied()).unwrap_or_default()
    }
}
