//! The chance of a deck in each cell, over whole legal fleets that fit a chart.

use crate::sea::{Area, Cell};

/// A fleet, or a single ship, that may be there.
pub(super) struct Candidate {
    /// The decks that have not been found.
    pub unhit: Area,
    pub weight: f64,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Odds {
    /// The weight of the fleets that have a deck in each cell that is not yet shot.
    mass: [f64; 100],
    total: f64,
}

impl Default for Odds {
    fn default() -> Self {
        Self { mass: [0.0; 100], total: 0.0 }
    }
}

impl Odds {
    pub(super) fn of(candidates: &[Candidate]) -> Self {
        let mut odds = Self::default();
        candidates.iter().for_each(|candidate| odds.add_fleet(candidate.unhit, candidate.weight));
        odds
    }

    /// `unhit` are the fleet's decks that have not been found.
    pub(in crate::sea) fn add_fleet(&mut self, unhit: Area, weight: f64) {
        self.total += weight;
        for cell in unhit.cells() {
            self.mass[cell.index()] += weight;
        }
    }

    pub fn at(&self, cell: Cell) -> f64 {
        if self.total > 0.0 { self.mass[cell.index()] / self.total } else { 0.0 }
    }

    /// Takes in more samples of the same chart.
    pub(in crate::sea) fn add(&mut self, more: &Self) {
        self.total += more.total;
        for (mass, more) in self.mass.iter_mut().zip(more.mass) {
            *mass += more;
        }
    }

    /// Gives each cell the mean of its set of equals. The order of the sum is fixed, so they come out exactly equal.
    pub(in crate::sea) fn average_over(&mut self, equals: impl Fn(Cell) -> Area) {
        let uneven = self.mass;
        for cell in Area::ALL.cells() {
            let set = equals(cell);
            self.mass[cell.index()] =
                set.cells().map(|equal| uneven[equal.index()]).sum::<f64>() / f64::from(set.len());
        }
    }
}
