//! One generation of one 64×64 tile, two rows at a time with SIMD.

use wide::u64x2;

use super::kernel::{Kernel, Sum};
use crate::life::pattern::tile::Rows;

/// The sizes that differ from 64 at the far edges of a bounded board.
#[derive(Clone, Copy, Default)]
pub struct Shape {
    pub width: u8,
    pub height: u8,
    pub west_width: u8,
    pub north_height: u8,
}

/// Where a tile differs from itself two generations ago.
pub struct Change {
    pub columns: u64,
    pub top: u64,
    pub bottom: u64,
}

/// Room for the row sums, with a row of halo above and below.
pub struct Scratch {
    ones: [u64; 66],
    twos: [u64; 66],
}

impl Default for Scratch {
    fn default() -> Self {
        Self { ones: [0; 66], twos: [0; 66] }
    }
}

#[inline(always)]
fn load<const N: usize>(rows: &[u64; N], y: usize) -> u64x2 {
    u64x2::from_array([rows[y], rows[y + 1]])
}

#[inline(always)]
fn store<const N: usize>(rows: &mut [u64; N], y: usize, pair: u64x2) {
    [rows[y], rows[y + 1]] = pair.to_array();
}

impl Scratch {
    #[inline(always)]
    fn sums(&self, y: usize) -> Sum<u64x2> {
        Sum { ones: load(&self.ones, y), twos: load(&self.twos, y) }
    }

    /// `around` is the 3×3 tiles, row by row. `out` holds the middle one's previous generation.
    pub fn step(
        &mut self,
        kernel: &Kernel<u64x2>,
        around: [&Rows; 9],
        shape: Shape,
        out: &mut Rows,
    ) -> Change {
        let [nw, north, ne, west, centre, east, sw, south, se] = around;
        let from_west = u32::from(shape.west_width - 1);
        let to_east = u32::from(shape.width - 1);
        let height = usize::from(shape.height).min(64);

        for y in (0..32).map(|pair| 2 * pair) {
            let row = load(centre, y);
            let left = (row << 1u32) | (load(west, y) >> from_west);
            let right = (row >> 1u32) | ((load(east, y) & u64x2::splat(1)) << to_east);
            let sum = Sum::of(left, row, right);
            store(&mut self.ones, y + 1, sum.ones);
            store(&mut self.twos, y + 1, sum.twos);
        }
        let last = usize::from(shape.north_height - 1);
        for (y, [w, row, e]) in
            [(0, [nw[last], north[last], ne[last]]), (height + 1, [sw[0], south[0], se[0]])]
        {
            let sum = Sum::of((row << 1) | (w >> from_west), row, (row >> 1) | ((e & 1) << to_east));
            self.ones[y] = sum.ones;
            self.twos[y] = sum.twos;
        }

        let old_top = out[0];
        let old_bottom = out[height - 1];
        let columns = u64::MAX >> (63 - to_east);
        let mut changed = u64x2::splat(0);
        let mut step_pair = |y: usize, on_board: u64x2| {
            let next =
                on_board & kernel.next(load(centre, y), self.sums(y), self.sums(y + 1), self.sums(y + 2));
            changed |= next ^ load(out, y);
            store(out, y, next);
        };
        for pair in 0..height / 2 {
            step_pair(2 * pair, u64x2::splat(columns));
        }
        if height % 2 == 1 {
            step_pair(height - 1, u64x2::from_array([columns, 0]));
        }
        let [even, odd] = changed.to_array();
        Change { columns: even | odd, top: old_top ^ out[0], bottom: old_bottom ^ out[height - 1] }
    }
}
