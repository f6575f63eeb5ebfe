//! Watches the population of a pattern of Life, which tells cheaply when the pattern may be a gun.

use super::{Identity, LONGEST_PERIOD, gun};
use crate::life::{Board, Cells, Edges, Rule};

/// The generation of the first look for a gun. Each later look comes an eighth later, and at least half of this.
const FIRST_LOOK: u64 = 64;
/// A trend must have held for two periods, and for this many generations.
const LEAST_TIME: usize = 32;
/// A pattern that is no gun is given up once it has grown evenly at more than this many looks and past this generation.
const MOST_GROWING_LOOKS: u32 = 6;
const LEAST_GROWING_TIME: u64 = 4096;

pub(super) struct GrowthWatcher {
    populations: Vec<i64>,
    next_look: u64,
    /// How many looks in a row have found even growth, and the period of the gun that the last of them saw.
    growing_looks: u32,
    last_gun: Option<u64>,
}

impl GrowthWatcher {
    /// Guns are for Life on the endless plane.
    pub fn new(board: &Board) -> Option<Self> {
        let watcher =
            Self { populations: Vec::new(), next_look: FIRST_LOOK, growing_looks: 0, last_gun: None };
        (board.rule == Rule::LIFE && board.edges == Edges::Endless).then_some(watcher)
    }

    /// Whether the last look has found the population to grow evenly.
    pub fn is_growing(&self) -> bool {
        self.growing_looks > 0
    }

    /// Takes each generation in turn, until the pattern is known as a gun or as something else that keeps growing.
    pub fn see(&mut self, cells: &Cells) -> Option<Identity> {
        let generation = self.populations.len() as u64;
        self.populations.push(cells.population() as i64);
        if generation < self.next_look {
            return None;
        }
        self.next_look += (generation / 8).max(FIRST_LOOK / 2);
        let growth = period_of_growth(&self.populations);
        self.growing_looks = if growth.is_some() { self.growing_looks + 1 } else { 0 };
        let gun = growth.and_then(|period| gun::period(cells, period));
        // A gun must be seen twice, since its first ship may have been just about to hit something.
        if let Some(period) = gun.filter(|_| gun == self.last_gun) {
            return Some(Identity::Gun { period, code: gun::code(cells, period) });
        }
        self.last_gun = gun;
        (self.growing_looks > MOST_GROWING_LOOKS && generation > LEAST_GROWING_TIME)
            .then_some(Identity::Growing { generations: generation })
    }
}

/// The shortest period in which the latest populations gain as many cells as in the period before. The gain may differ
/// from phase to phase, as a spaceship's cells do.
fn period_of_growth(populations: &[i64]) -> Option<u64> {
    let grows_evenly = |&period: &usize| {
        let gain = |at: usize| populations[at] - populations[at - period];
        let first =
            populations.len().checked_sub((2 * period).max(LEAST_TIME)).filter(|&at| at >= 2 * period);
        first.is_some_and(|first| {
            (first..populations.len()).all(|at| gain(at) > 0 && gain(at) == gain(at - period))
        })
    };
    (1..=LONGEST_PERIOD).find(grows_evenly).map(|period| period as u64)
}

#[cfg(test)]
mod tests {
    use super::period_of_growth;

    #[test]
    fn a_stream_of_ships_that_swell_and_shrink_has_the_period_of_its_gun() {
        let population =
            |generation: i64| 50 + generation % 44 + generation / 44 * [11, 15][generation as usize % 2];
        assert_eq!(period_of_growth(&Vec::from_iter((0..400).map(population))), Some(44));
    }
}
