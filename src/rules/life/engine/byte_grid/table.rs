//! The transition of a plain, Generations or History rule, which looks up each cell's 3×3 arrangement.

use std::array;

use super::transition::{Transition, rows_around};
use crate::life::{
    Rule,
    rule::{ARRANGEMENTS, Table, WALL},
};

/// One word holds two arrangements of 3×3 cells: the live cells, and this many bits higher the walls.
const WALLS: u32 = 16;

pub struct TableTransition {
    /// The table for even generations, and the table for odd ones.
    should_live: [[bool; ARRANGEMENTS]; 2],
    /// What each state adds to an arrangement.
    marks: [u32; 256],
    /// The bits of the walls that are a cell's neighbours.
    near_walls: u32,
    /// Each state's next state. Bit 0 of the index is whether the cell should live, and bit 1 whether a wall is near.
    fates: [[u8; 4]; 256],
}

impl TableTransition {
    pub fn new(tables: [Table; 2], rule: &Rule) -> Self {
        let is_wall = |state| state == WALL && matches!(rule, Rule::History(_));
        let fate = |state, case| rule.fate(state, case == 1 || (case == 3 && !rule.is_alive(state)));
        Self {
            should_live: tables.map(|table| array::from_fn(|cells| table.lives(cells))),
            marks: array::from_fn(|state| {
                u32::from(rule.is_alive(state as u8)) | u32::from(is_wall(state as u8)) << WALLS
            }),
            near_walls: (rule.neighbourhood().mask() as u32) << WALLS,
            fates: array::from_fn(|state| array::from_fn(|case| fate(state as u8, case))),
        }
    }
}

impl Transition for TableTransition {
    fn apply(&mut self, window: &[u8], width: usize, next: &mut [u8], is_odd: bool) -> u64 {
        let should_live = &self.should_live[usize::from(is_odd)];
        for (y, row) in next.chunks_mut(width).enumerate() {
            let [above, level, below] = rows_around(window, width, y);
            let mark = |state: u8| self.marks[usize::from(state)];
            let column = |x: usize| mark(above[x]) << 6 | mark(level[x]) << 3 | mark(below[x]);
            let mut cells = column(0) << 1 | column(1);
            for (x, state) in row.iter_mut().enumerate() {
                // An octal digit is a row of the arrangement. Each row drops its left cell and takes a new right one.
                cells = (cells << 1 & (0o666 << WALLS | 0o666)) | column(x + 2);
                let case = usize::from(should_live[cells as usize % ARRANGEMENTS])
                    + 2 * usize::from(cells & self.near_walls != 0);
                *state = self.fates[usize::from(level[x + 1])][case];
            }
        }
        next.len() as u64 / 8
    }
}
