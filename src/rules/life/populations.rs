//! The populations that the graph shows.

use std::collections::VecDeque;

const GRAPH_LENGTH: usize = 240;

/// The populations of the latest generations, oldest first.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Populations(VecDeque<u128>);

impl Populations {
    pub(super) fn push(&mut self, population: u128) {
        self.0.push_back(population);
        if self.0.len() > GRAPH_LENGTH {
            self.0.pop_front();
        }
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = u128> {
        self.0.iter().copied()
    }
}
