//! A tile of 28×24 cells, and its next two generations.
//!
//! A row is a word, with two spare bits at each end for the cells of the tiles beside it. Vector `k` holds the rows `k`,
//! `k + 6`, `k + 12` and `k + 18`, so the rows above and below are simply the vectors before and after.

use std::array;

use wide::{bytemuck::cast, u32x4};

use crate::life::{
    Point,
    engine::kernel::{Kernel, Line, Lookup},
    pattern::ones,
};

pub const WIDTH: i64 = 28;
pub const HEIGHT: i64 = 4 * VECTORS as i64;
const VECTORS: usize = 6;
/// How far a change can reach in two generations.
const MARGIN: usize = 2;
const OWN_COLUMNS: u32 = ((1 << WIDTH) - 1) << MARGIN;

#[derive(Clone, Copy, Default)]
pub struct Tile([u32x4; VECTORS]);

/// A rule that gives the next generation of all but the first and the last of some rows.
pub trait RowKernel {
    fn next<const ROWS: usize, const INNER: usize>(&self, rows: &[u32x4; ROWS]) -> [u32x4; INNER];
}

impl<K: Kernel<u32x4>> RowKernel for K {
    #[inline(always)]
    fn next<const ROWS: usize, const INNER: usize>(&self, rows: &[u32x4; ROWS]) -> [u32x4; INNER] {
        let line = |k: usize| Line::new(rows[k] << 1u32, rows[k], rows[k] >> 1u32);
        let mut next = [u32x4::ZERO; INNER];
        let (mut above, mut level) = (line(0), line(1));
        for (k, next) in next.iter_mut().enumerate() {
            let below = line(k + 2);
            *next = Kernel::next(self, above.with_sides(), level, below.with_sides());
            (above, level) = (level, below);
        }
        next
    }
}

impl RowKernel for Lookup {
    #[inline(always)]
    fn next<const ROWS: usize, const INNER: usize>(&self, rows: &[u32x4; ROWS]) -> [u32x4; INNER] {
        let next = self.next_vectors(&array::from_fn(|k| rows.get(k).copied().unwrap_or_default()));
        array::from_fn(|k| next[k])
    }
}

impl Tile {
    /// Makes a cell live, given its place within the tile.
    pub fn set(&mut self, Point { x, y }: Point) {
        self.0[y as usize % VECTORS].as_mut_array()[y as usize / VECTORS] |= 1 << (x as usize + MARGIN);
    }

    pub fn add(&mut self, other: &Self) {
        self.0 = array::from_fn(|k| self.0[k] | other.0[k]);
    }

    pub fn population(&self) -> u32 {
        cast::<_, [u64; 2 * VECTORS]>(self.0).iter().map(|word| word.count_ones()).sum()
    }

    /// Adds the live cells to a list, given the place of the tile's corner.
    pub fn list(&self, corner: Point, cells: &mut Vec<Point>) {
        for (k, rows) in self.0.iter().enumerate().filter(|&(_, &rows)| rows != u32x4::ZERO) {
            for (lane, row) in rows.to_array().into_iter().enumerate() {
                let y = (k + VECTORS * lane) as i64;
                cells.extend(ones((row >> MARGIN).into()).map(|x| corner + Point::new(x, y)));
            }
        }
    }

    /// The next generation of the middle one of 3×3 tiles, and the generation after that.
    #[inline(always)]
    pub fn next_two(around: [&Self; 9], [first, second]: &[impl RowKernel; 2]) -> [Self; 2] {
        let joined = |band: usize, k: usize| {
            let [west, middle, east] = [0, 1, 2].map(|column| around[3 * band + column].0[k]);
            west >> WIDTH as u32 | middle | east << WIDTH as u32
        };
        let mut rows = [u32x4::ZERO; VECTORS + 2 * MARGIN];
        for k in 0..VECTORS {
            rows[MARGIN + k] = joined(1, k);
        }
        for k in 0..MARGIN {
            let ([.., above], [a, b, c, _]) =
                (joined(0, VECTORS - MARGIN + k).to_array(), rows[VECTORS + k].to_array());
            rows[k] = u32x4::from_array([above, a, b, c]);
            let ([_, a, b, c], [below, ..]) = (rows[MARGIN + k].to_array(), joined(2, k).to_array());
            rows[MARGIN + VECTORS + k] = u32x4::from_array([a, b, c, below]);
        }
        let odd: [_; VECTORS + MARGIN] = first.next(&rows);
        let even: [_; VECTORS] = second.next(&odd);
        let own = u32x4::splat(OWN_COLUMNS);
        [Self(array::from_fn(|k| odd[k + 1] & own)), Self(array::from_fn(|k| even[k] & own))]
    }

    /// A bit for each of the 3×3 tiles about this one, row by row, that can see where it differs from `other`.
    #[inline(always)]
    pub fn reach_of_changes(&self, other: &Self) -> u32 {
        let changes: [u32x4; VECTORS] = array::from_fn(|k| self.0[k] ^ other.0[k]);
        let (top, bottom) = (changes[0] | changes[1], changes[VECTORS - 2] | changes[VECTORS - 1]);
        let [a, b, c, d] = (top | changes[2] | changes[3] | bottom).to_array();
        let across = |row: u32| {
            u32::from(row & 3 << MARGIN != 0) | u32::from(row != 0) << 1 | u32::from(row >> WIDTH != 0) << 2
        };
        across(top.to_array()[0]) | across(a | b | c | d) << 3 | across(bottom.to_array()[3]) << 6
    }
}
