//! Sets of numbers that can be merged, as a union-find forest.

pub struct DisjointSets(Vec<usize>);

impl DisjointSets {
    /// Each number below `count` begins in a set of its own.
    pub fn new(count: usize) -> Self {
        Self((0..count).collect())
    }

    /// The least number in the set of this one.
    pub fn root(&mut self, mut number: usize) -> usize {
        while self.0[number] != number {
            self.0[number] = self.0[self.0[number]];
            number = self.0[number];
        }
        number
    }

    pub fn merge(&mut self, first: usize, second: usize) {
        let [first, second] = [first, second].map(|number| self.root(number));
        self.0[first.max(second)] = first.min(second);
    }
}
