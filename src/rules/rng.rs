//! Seeds, and a generator that gives the same numbers on 32-bit and 64-bit machines.

use std::{fmt, num::ParseIntError, str::FromStr};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// Fixes every random choice in a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    pub fn rng(self) -> Rng {
        Rng(Xoshiro256PlusPlus::seed_from_u64(self.0))
    }

    /// An unrelated seed for each `index`. Games take one a turn, so a save needs no generator state.
    pub fn branch(self, index: u64) -> Self {
        Self(Self(self.rng().word() ^ index).rng().word())
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Seed {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.trim().parse().map(Self)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    pub fn word(&mut self) -> u64 {
        self.0.random()
    }

    /// A number in `0..bound`.
    pub fn below(&mut self, bound: u32) -> u32 {
        self.0.random_range(0..bound)
    }

    /// A number in `low..=high`.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below(high.abs_diff(low) + 1) as i32
    }

    pub fn percent(&mut self, chance: u32) -> bool {
        self.below(100) < chance
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len() as u32) as usize])
    }

    /// Picks an item, and takes it out.
    pub fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.remove(self.below(items.len() as u32) as usize))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn branches_of_neighbouring_seeds_differ() {
        let seeds: std::collections::BTreeSet<u64> =
            (0..30).flat_map(|seed| (0..30).map(move |index| Seed(seed).branch(index).0)).collect();
        assert_eq!(seeds.len(), 900);
    }
}
