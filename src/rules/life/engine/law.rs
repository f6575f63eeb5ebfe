//! Rules as they are applied to a rectangle of cells that take a byte each.

use std::array;

use crate::life::{
    Board,
    rule::{Table, table::ARRANGEMENTS},
};

pub trait Law {
    /// Makes the next generation of some rows of `width` cells, and gives the [work](super::Engine::work) of that. The
    /// window holds those cells, with a margin of the rule's range on every side.
    fn apply(&mut self, window: &[u8], width: usize, next: &mut [u8], is_odd: bool) -> u64;
}

pub fn law(board: &Board) -> Box<dyn Law> {
    Box::new(Tabled::new(board.tables().expect("every rule has two states")))
}

/// A rule whose fates are in a table of 3×3 cells.
struct Tabled {
    /// In even generations, and in odd ones.
    fates: [[u8; ARRANGEMENTS]; 2],
}

impl Tabled {
    fn new(tables: [Table; 2]) -> Self {
        Self { fates: tables.map(|table| array::from_fn(|cells| table.lives(cells).into())) }
    }
}

impl Law for Tabled {
    fn apply(&mut self, window: &[u8], width: usize, next: &mut [u8], is_odd: bool) -> u64 {
        let (fates, stride) = (&self.fates[usize::from(is_odd)], width + 2);
        for (y, row) in next.chunks_mut(width).enumerate() {
            let [above, level, below] = [0, 1, 2].map(|down| &window[(y + down) * stride..][..stride]);
            let column = |x: usize| usize::from(above[x] << 6 | level[x] << 3 | below[x]);
            let mut cells = column(0) << 1 | column(1);
            for (x, state) in row.iter_mut().enumerate() {
                cells = (cells << 1 & 0o666) | column(x + 2);
                *state = fates[cells % ARRANGEMENTS];
            }
        }
        next.len() as u64 / 12
    }
}
