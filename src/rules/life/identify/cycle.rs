//! The phases of an object of Life that returns to its first shape, in place or elsewhere.

use super::{
    apgcode::{ApgcodeEncoder, prefix},
    run::{generations, in_life},
};
use crate::life::{Cells, Point, Rect, memory};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Cycle {
    /// Each generation of the first period.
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
    /// Finds the cycle, if the cells return to their first shape within `longest_period` and a share of memory.
    pub fn within(first: Cells, longest_period: u64) -> Option<Self> {
        let run = generations(&in_life(&first)).skip(1).take(longest_period as usize);
        memory::within_share(|| {
            let mut phases = vec![first];
            for cells in run.take_while(|cells| !cells.is_empty() && !memory::is_over_share()) {
                if let Some(shift) = shift_between(&phases[0], &cells) {
                    return Some(Self { phases, shift });
                }
                phases.push(cells);
            }
            None
        })?
    }

    pub fn period(&self) -> u64 {
        self.phases.len() as u64
    }

    pub fn is_ship(&self) -> bool {
        self.shift != Point::default()
    }

    /// The cells this many generations after the first phase, or before it if the number is negative.
    pub fn at(&self, generations: i64) -> Cells {
        let period = self.period() as i64;
        let rounds = generations.div_euclid(period);
        self.phases[generations.rem_euclid(period) as usize]
            .moved(Point::new(self.shift.x * rounds, self.shift.y * rounds))
    }

    /// The same cycle, begun this many generations sooner.
    pub fn earlier(&self, generations: u64) -> Self {
        let phases = (0..self.period() as i64).map(|phase| self.at(phase - generations as i64));
        Self { phases: phases.collect(), shift: self.shift }
    }

    /// The rectangle that holds every phase of the first period.
    pub fn envelope(&self) -> Rect {
        self.phases.iter().filter_map(Cells::bounds).reduce(Rect::union).unwrap_or_default()
    }

    pub fn apgcode(&self) -> Option<String> {
        let mut encoder = ApgcodeEncoder::default();
        self.phases.iter().for_each(|phase| encoder.add(phase));
        Some(prefix(&self.phases[0], self.period(), self.shift) + &encoder.finish()?)
    }
}
