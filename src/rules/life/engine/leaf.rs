//! HashLife's smallest squares, of 16×16 cells, and their futures.

use std::array;

use wide::{bytemuck::cast, u32x4, u64x2};

use super::kernel::{Kernel, Line, Sum};

pub const LEAF_LEVEL: u8 = 4;
/// The first and third 16 bits of a word.
const EVEN: u64 = 0x0000_ffff_0000_ffff;

/// Word `k` holds rows `k`, `k` + 4, `k` + 8 and `k` + 12, which is the order that is quickest to run.
pub type Leaf = [u64; 4];

/// Bit 0 of a row is on the left.
pub fn from_rows(row: impl Fn(usize) -> u16) -> Leaf {
    array::from_fn(|k| (0..4).fold(0, |word, part| word | u64::from(row(k + 4 * part)) << (16 * part)))
}

pub fn row(leaf: &Leaf, y: usize) -> u16 {
    (leaf[y % 4] >> (16 * (y / 4))) as u16
}

/// 32×32 cells. Vector `k` holds rows `k`, `k` + 8, `k` + 16 and `k` + 24, so neighbouring rows share a lane.
pub struct Patch([u32x4; 8]);

impl Patch {
    #[inline(always)]
    pub fn new([nw, ne, sw, se]: [&Leaf; 4]) -> Self {
        let even = u64x2::splat(EVEN);
        let mut rows = [u32x4::default(); 8];
        for k in 0..4 {
            let (west, east) = (u64x2::from_array([nw[k], sw[k]]), u64x2::from_array([ne[k], se[k]]));
            rows[k] = cast((west & even) | (east & even) << 16u32);
            rows[k + 4] = cast((west >> 16u32 & even) | (east & !even));
        }
        Self(rows)
    }

    /// The rim goes wrong by one cell a generation, so the middle is right for eight.
    #[inline(always)]
    pub fn run(mut self, kernel: &impl Kernel<u32x4>, generations: u8) -> Self {
        let line = |row: u32x4| Line::new(row << 1u32, row, row >> 1u32);
        let turned = |sum: Sum<u32x4>, by: usize| {
            let turn =
                |lanes: u32x4| u32x4::from_array(array::from_fn(|lane| lanes.to_array()[(lane + by) % 4]));
            Sum { ones: turn(sum.ones), twos: turn(sum.twos) }
        };
        for _ in 0..generations {
            let (first, last) = (line(self.0[0]), line(self.0[7]));
            let mut above = turned(last.with_sides(), 3);
            let mut level = first;
            for k in 0..7 {
                let lower = line(self.0[k + 1]);
                self.0[k] = kernel.next(above, level, lower.with_sides());
                (above, level) = (level.with_sides(), lower);
            }
            self.0[7] = kernel.next(above, last, turned(first.with_sides(), 1));
        }
        self
    }

    #[inline(always)]
    pub fn middle(&self) -> Leaf {
        let inner = |k: usize| {
            let [north, south]: [u64; 2] = cast(self.0[k]);
            north >> 32 | south << 32
        };
        array::from_fn(|k| (inner(k) >> 8 & EVEN) | (inner(k + 4) << 8 & !EVEN))
    }
}
