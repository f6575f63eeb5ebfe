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

/// A universe that is being watched for the time when it has settled.
pub struct Settling {
    universe: Universe,
    /// The population at each stride since the last look.
    samples: Vec<u32>,
    looks: usize,
    next_unprompted_look: u64,
}

impl Settling {
    pub fn new(universe: Universe) -> Self {
        Self {
            universe,
            samples: Vec::with_capacity(128),
            looks: 0,
            next_unprompted_look: FIRST_UNPROMPTED_LOOK,
        }
    }

    pub fn universe(&self) -> &Universe {
        &self.universe
    }

    /// Runs for a stride, and returns the ash if a look at the cells is due and finds that they have settled.
    pub fn advance(&mut self, classifier: &mut Classifier) -> Option<Ash> {
        let generation = self.universe.generation() + STRIDE;
        self.universe.advance_to(generation);
        self.samples.push(self.universe.active_population());
        let longest_period = if generation >= self.next_unprompted_look {
            self.next_unprompted_look *= 2;
            generation / 8
        } else {
            // A population can repeat sooner than the cells do, so each look allows for longer periods than the last.
            (period_of(&self.samples)? + self.looks) as u64 * STRIDE
        };
        self.looks += 1;
        self.samples.clear();
        classifier.ash(&mut self.universe, longest_period)
    }
}

impl Classifier {
    /// Runs a universe until it is ash.
    pub fn settle(&mut self, universe: Universe) -> Result<Ash, Unsettled> {
        let (mut counts, mut next_count) = (vec![(0, universe.population())], FIRST_COUNT);
        let mut settling = Settling::new(universe);
        loop {
            if let Some(ash) = settling.advance(self) {
                return Ok(ash);
            }
            let (universe, generation) = (&settling.universe, settling.universe.generation());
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
