//! Runs a small pattern until it has settled, and gives up on one that does not.

use serde::{Deserialize, Serialize};

use super::{ash::Ash, classifier::Classifier};
use crate::life::engine::Universe;

/// The generations between two samples of the population. The periods of the commonest objects divide this.
const STRIDE: u64 = 12;
/// The longest period that is looked for among the samples. Longer ones are left to the looks that come unprompted.
const MOST_STRIDES: usize = 32;
/// The generation of the first look that the population did not prompt. Each later one comes at twice the last.
const FIRST_UNPROMPTED_LOOK: u64 = 8192;
/// The generation at which all cells are first counted. Each later count comes a quarter later.
const FIRST_COUNT: u64 = 512;

/// A pattern is given up after this generation, or with this many cells, or after this much of a universe's work.
const MOST_GENERATIONS: u64 = 1 << 17;
const MOST_CELLS: u64 = 20_000;
const MOST_WORK: u64 = 4_000_000;

/// A pattern that was given up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unsettled {
    pub generations: u64,
    /// Whether the population in the second half of that time was well above any that was counted in the first half.
    /// Otherwise the pattern is still changing, or has an object of a very long period.
    pub is_growing: bool,
}

/// The period of the latest samples, if they have gone round it and begun again.
fn period_of(samples: &[u32]) -> Option<usize> {
    (1..=MOST_STRIDES.min(samples.len().saturating_sub(1) / 2)).find(|&period| {
        (samples.len() - period - 1..samples.len()).rev().all(|at| samples[at] == samples[at - period])
    })
}

impl Classifier {
    /// Runs a universe until it is ash.
    pub fn settle(&mut self, mut universe: Universe) -> Result<Ash, Unsettled> {
        let mut samples = Vec::with_capacity(128);
        let mut counts = vec![(0, universe.population())];
        let (mut looks, mut next_look, mut next_count) = (0, FIRST_UNPROMPTED_LOOK, FIRST_COUNT);
        loop {
            universe.advance_to(universe.generation() + STRIDE);
            let generation = universe.generation();
            samples.push(universe.active_population());
            // A population can repeat sooner than the cells do, so each look allows for longer periods than the last.
            let longest_period = match period_of(&samples) {
                _ if generation >= next_look => {
                    next_look *= 2;
                    Some(generation / 8)
                }
                period => period.map(|strides| (strides + looks) as u64 * STRIDE),
            };
            if let Some(longest_period) = longest_period {
                if let Some(ash) = self.ash(&mut universe, longest_period) {
                    return Ok(ash);
                }
                looks += 1;
                samples.clear();
            }
            let is_spent = generation >= MOST_GENERATIONS || universe.work() > MOST_WORK;
            if generation >= next_count || is_spent {
                next_count = generation + generation / 4;
                let population = universe.population();
                counts.push((generation, population));
                if is_spent || population > MOST_CELLS {
                    return Err(Unsettled { generations: generation, is_growing: have_grown(&counts) });
                }
            }
        }
    }
}

/// Takes some generations with their populations, the latest last.
fn have_grown(counts: &[(u64, u64)]) -> bool {
    let half = counts.last().map_or(0, |(generation, _)| generation / 2);
    let peak = |is_late: bool| {
        let counts = counts.iter().filter(|&&(generation, _)| (generation > half) == is_late);
        counts.map(|&(_, population)| population).max().unwrap_or(0)
    };
    4 * peak(true) > 5 * peak(false)
}
