//! Any two-state rule for whole vectors of cells at once: its table as a binary decision diagram, which is run as a
//! list of choices between vectors.

use std::array;

use wide::u64x2;

use crate::life::rule::{Table, table::ARRANGEMENTS};

/// Each choice is made for so many vectors, which spreads the cost of reading it.
pub type Batch = [u64x2; 4];

/// The value `set` where a cell is alive, and `clear` where it is not. Values 0 and 1 are the constants.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Choice {
    clear: u8,
    set: u8,
}

pub struct Circuit {
    /// The choices that each of the nine cells decides, with its place in reading order. Each makes the next value.
    stages: Vec<(usize, Vec<Choice>)>,
    outcome: u8,
    /// The time that it takes, where Life's takes 1.
    pub cost: u64,
    /// A function of nine cells takes at most 143, and any byte can index this many.
    values: Box<[Batch; 256]>,
}

/// Makes the choices that one bit of the index decides, and gives the values for the indices without that bit.
fn decide(values: &[u8], bit: usize, first_number: usize) -> (Vec<Choice>, Vec<u8>) {
    let mut choices = Vec::new();
    let value = |index: usize| {
        let choice = Choice { clear: values[index], set: values[index | 1 << bit] };
        if choice.clear == choice.set {
            return choice.set;
        }
        let place = choices.iter().position(|&known| known == choice).unwrap_or_else(|| {
            choices.push(choice);
            choices.len() - 1
        });
        (first_number + place) as u8
    };
    let rest = (0..values.len()).filter(|index| index >> bit & 1 == 0).map(value).collect();
    (choices, rest)
}

impl Circuit {
    /// The cell that needs the fewest choices comes next.
    pub fn new(table: Table) -> Self {
        let mut values: Vec<_> = (0..ARRANGEMENTS).map(|cells| u8::from(table.lives(cells))).collect();
        let mut cells: Vec<_> = (0..9).rev().collect();
        let mut stages = Vec::new();
        let mut count = 2;
        while let Some((bit, (choices, rest))) = (0..cells.len())
            .map(|bit| (bit, decide(&values, bit, count)))
            .min_by_key(|(_, made)| made.0.len())
        {
            count += choices.len();
            stages.push((cells.remove(bit), choices));
            values = rest;
        }
        let constant = |index| [if index == 1 { !u64x2::default() } else { u64x2::default() }; 4];
        Self {
            stages,
            outcome: values[0],
            cost: 1 + count as u64 / 20,
            values: Box::new(array::from_fn(constant)),
        }
    }

    /// Takes the nine cells in reading order.
    #[inline(always)]
    pub fn run(&mut self, cells: &[Batch; 9]) -> Batch {
        let mut number = 2u8;
        for (cell, choices) in &self.stages {
            let cell = cells[*cell];
            for choice in choices {
                let (clear, set) =
                    (self.values[usize::from(choice.clear)], self.values[usize::from(choice.set)]);
                self.values[usize::from(number)] =
                    array::from_fn(|i| clear[i] ^ (cell[i] & (clear[i] ^ set[i])));
                number = number.wrapping_add(1);
            }
        }
        self.values[usize::from(self.outcome)]
    }
}
