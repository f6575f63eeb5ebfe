//! HashLife's leaves for more than two states, of 4×4 bytes, and how four of them are run.

use std::array;

use super::leaf::{Leaf, LeafRule};
use crate::life::{
    engine::byte_grid::Transition,
    pattern::{States, TILE, Tile},
};

/// A number for each row, with its left cell lowest.
type ByteLeaf = [u32; 4];

impl Leaf for ByteLeaf {
    const LEVEL: u8 = 2;
    type Canvas = States;
    const BLANK: States = [0; _];

    fn canvas(tile: &Tile) -> States {
        tile.states()
    }

    fn tile(states: &States) -> Option<Tile> {
        Tile::of_states(states)
    }

    fn cut(states: &States, left: usize, top: usize) -> Self {
        array::from_fn(|y| u32::from_le_bytes(states.as_chunks().0[((top + y) * TILE as usize + left) / 4]))
    }

    fn paint(&self, states: &mut States, left: usize, top: usize) {
        for (y, row) in self.iter().enumerate() {
            states.as_chunks_mut().0[((top + y) * TILE as usize + left) / 4] = row.to_le_bytes();
        }
    }

    #[inline(always)]
    fn middle(leaves: [&Self; 4]) -> Self {
        array::from_fn(|y| (row_of(leaves, y + 2) >> 16) as u32)
    }
}

/// A row of the 8×8 cells of four leaves.
#[inline(always)]
fn row_of(leaves: [&ByteLeaf; 4], y: usize) -> u64 {
    u64::from(leaves[y / 4 * 2][y % 4]) | u64::from(leaves[y / 4 * 2 + 1][y % 4]) << 32
}

impl LeafRule for Box<dyn Transition> {
    type Leaf = ByteLeaf;

    fn future(&mut self, leaves: [&ByteLeaf; 4], generations: u8, _: bool) -> ByteLeaf {
        let rows: [[u8; 8]; 8] = array::from_fn(|y| row_of(leaves, y).to_le_bytes());
        let mut inner: [[u8; 6]; 6] = array::from_fn(|y| array::from_fn(|x| rows[y + 1][x + 1]));
        if generations == 2 {
            self.apply(rows.as_flattened(), 6, inner.as_flattened_mut(), false);
        }
        let mut middle = [[0; 4]; 4];
        self.apply(inner.as_flattened(), 4, middle.as_flattened_mut(), false);
        middle.map(u32::from_le_bytes)
    }

    fn cost(&self) -> u64 {
        12
    }
}
