//! A rule as it is applied to a rectangle of cells that take a byte each.

use std::array;

use super::{census::LargerTransition, recall::RuleFileTransition, super_law::SuperTransition};
use crate::life::{
    Board, Rule,
    rule::{Table, WALL, table::ARRANGEMENTS},
};

pub trait Transition {
    /// Writes the next generation of some rows of `width` cells to `next`, and returns the work that this took.
    /// `window` holds those cells, with a margin of the rule's range on every side.
    fn apply(&mut self, window: &[u8], width: usize, next: &mut [u8], is_odd: bool) -> u64;
}

pub fn transition_for(board: &Board) -> Box<dyn Transition> {
    match &board.rule {
        Rule::Plain(table) | Rule::Generations(table, _) | Rule::History(table) => {
            Box::new(TableTransition::new(board.tables().unwrap_or([*table; 2]), &board.rule))
        }
        Rule::Super(table) => Box::new(SuperTransition::new(*table)),
        Rule::Larger(larger) => Box::new(LargerTransition::new(larger, &board.rule)),
        Rule::File(file) => Box::new(RuleFileTransition::new(file.clone())),
    }
}

/// The three rows of a window that a row of cells of range 1 can see.
pub fn rows_around(window: &[u8], width: usize, y: usize) -> [&[u8]; 3] {
    let row = |y: usize| &window[y * (width + 2)..][..width + 2];
    [row(y), row(y + 1), row(y + 2)]
}

/// One word holds two arrangements of 3×3 cells: the live cells, and this many bits higher the walls.
const WALLS: u32 = 16;

/// The transition of a plain, Generations or History rule, which looks up each cell's 3×3 arrangement.
struct TableTransition {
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
    fn new(tables: [Table; 2], rule: &Rule) -> Self {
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
