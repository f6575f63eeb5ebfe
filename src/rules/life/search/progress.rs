//! A search that is shared among workers, and that can be paused and stored at any time.

use std::collections::BTreeMap;

use super::{Batch, Soups, Tally};

/// The soups of a worker's first batch. One soup of an explosive rule can take a second.
pub const FIRST_BATCH: u64 = 1;
/// The time that a batch should take, and the most soups that it has.
const BATCH_MS: u64 = 250;
const LARGEST_BATCH: u64 = 10_000;
/// A search is full when its census would take about this many characters of storage.
const MOST_CHARACTERS: usize = 400_000;
/// What a line of the census takes in storage, beside its apgcode.
const LINE_CHARACTERS: usize = 20;

/// The size of a worker's next batch, given the size of its last and the time that this took.
pub fn next_batch_size(last: u64, ms: u64) -> u64 {
    (last * BATCH_MS / ms.max(1)).clamp(1, (2 * last).min(LARGEST_BATCH))
}

/// Why a search stops by itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Halt {
    /// The rule has just shown itself to be explosive. The search can be taken up again.
    Explosive,
    /// The census has no room for more kinds of object.
    Full,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Search {
    soups: Soups,
    /// The tally of all the soups before some number, with none left out.
    tally: Tally,
    next_soup: u64,
    /// The tallies that have come in before an earlier one, by their first soups.
    ahead: BTreeMap<u64, Tally>,
    /// Whether the rule has been called explosive, which is then not said again.
    was_explosive: bool,
}

impl Search {
    /// Takes up a search that has come to `tally`.
    pub fn new(soups: Soups, tally: Tally) -> Self {
        Self {
            soups,
            next_soup: tally.soups,
            was_explosive: tally.is_explosive(),
            tally,
            ahead: BTreeMap::new(),
        }
    }

    pub fn soups(&self) -> &Soups {
        &self.soups
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    pub fn is_full(&self) -> bool {
        self.tally.census.keys().map(|apgcode| apgcode.len() + LINE_CHARACTERS).sum::<usize>()
            > MOST_CHARACTERS
    }

    pub fn next_batch(&mut self, size: u64) -> Batch {
        let first = self.next_soup;
        self.next_soup += size;
        Batch { soups: first..self.next_soup, lifespan_to_match: self.tally.lifespan_to_match() }
    }

    /// Takes in the tally of the batch that began with `first_soup`.
    pub fn finish(&mut self, first_soup: u64, tally: Tally) -> Option<Halt> {
        self.ahead.insert(first_soup, tally);
        while let Some(next) = self.ahead.remove(&self.tally.soups) {
            self.tally.add(next);
        }
        if self.is_full() {
            return Some(Halt::Full);
        }
        let is_news = self.tally.is_explosive() && !self.was_explosive;
        self.was_explosive |= is_news;
        is_news.then_some(Halt::Explosive)
    }

    /// Gives up the batches that are under way. Their soups will be handed out again.
    pub fn pause(&mut self) {
        self.next_soup = self.tally.soups;
        self.ahead.clear();
    }
}
