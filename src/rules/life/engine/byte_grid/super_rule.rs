//! A Super rule's transition. Most cells get their next state from a table, and only cells near a special state look at
//! their neighbours' states.

use std::array;

use super::transition::{Transition, rows_around};
use crate::life::rule::{ARRANGEMENTS, SUPER_STATES, StateSet, Table, next_state};

/// One word holds two arrangements of 3×3 cells: the live cells, and this many bits higher the special ones.
const SPECIAL: u32 = 16;

/// Whether a cell in this state takes more from its neighbours, or gives more to them, than being alive or dead.
fn is_special(state: u8) -> bool {
    !matches!(state, 0..=5 | 8 | 10 | 12)
}

pub struct SuperTransition {
    should_live: [bool; ARRANGEMENTS],
    /// What each state adds to an arrangement.
    bits: [u32; 256],
    /// Each state's next state where no special cell is near, indexed by whether the cell should live.
    fates: [[u8; 2]; 256],
    /// For each of 3×3 cells: every state if that cell is a neighbour, and otherwise none.
    neighbours: [[StateSet; 3]; 3],
}

impl SuperTransition {
    pub fn new(table: Table) -> Self {
        let state = |index: usize| (index % usize::from(SUPER_STATES)) as u8;
        let is_neighbour = |place: usize| table.neighbourhood.mask() >> (8 - place) & 1 == 1;
        Self {
            should_live: array::from_fn(|cells| table.lives(cells)),
            bits: array::from_fn(|i| u32::from(state(i) % 2) | u32::from(is_special(state(i))) << SPECIAL),
            fates: array::from_fn(|i| [false, true].map(|should_live| next_state(state(i), should_live, 0))),
            neighbours: array::from_fn(|y| {
                array::from_fn(|x| if is_neighbour(3 * y + x) { StateSet::MAX } else { 0 })
            }),
        }
    }

    /// The states about the cell whose left neighbour is in column `left` of the middle row.
    #[inline(always)]
    fn states_about(&self, rows: [&[u8]; 3], left: usize) -> StateSet {
        let mut states = 0;
        for (row, masks) in rows.iter().zip(&self.neighbours) {
            for (&state, mask) in row[left..left + 3].iter().zip(masks) {
                states |= 1 << state & mask;
            }
        }
        states
    }
}

impl Transition for SuperTransition {
    fn apply(&mut self, window: &[u8], width: usize, next: &mut [u8], _: bool) -> u64 {
        let mut special_cells = 0;
        for (y, row) in next.chunks_mut(width).enumerate() {
            let rows @ [above, level, below] = rows_around(window, width, y);
            let bits = |state: u8| self.bits[usize::from(state)];
            let column = |x: usize| bits(above[x]) << 6 | bits(level[x]) << 3 | bits(below[x]);
            let mut cells = column(0) << 1 | column(1);
            for (x, next) in row.iter_mut().enumerate() {
                cells = (cells << 1 & (0o666 << SPECIAL | 0o666)) | column(x + 2);
                let (state, should_live) = (level[x + 1], self.should_live[cells as usize % ARRANGEMENTS]);
                *next = if cells >> SPECIAL == 0 {
                    self.fates[usize::from(state)][usize::from(should_live)]
                } else {
                    special_cells += 1;
                    next_state(state, should_live, self.states_about(rows, x))
                };
            }
        }
        next.len() as u64 / 8 + special_cells / 2
    }
}
