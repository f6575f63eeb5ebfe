//! HashLife's leaves for two states, of 16×16 bits, and how four of them are run.

use std::array;

use wide::{bytemuck::cast, u32x4, u64x2};

use super::leaf::{Leaf, LeafRule};
use crate::life::{
    engine::kernel::{Conway, Kernel, LOOKUP_COST, Line, Lookup, Sum, TwoStateRule},
    pattern::{BLANK, Rows, Tile},
};

/// The first and third 16 bits of a word.
const EVEN: u64 = 0x0000_ffff_0000_ffff;

/// Word `k` holds rows `k`, `k` + 4, `k` + 8 and `k` + 12, which is the order that is quickest to run. Bit 0 of a row
/// is on the left.
type BitLeaf = [u64; 4];

impl Leaf for BitLeaf {
    const LEVEL: u8 = 4;
    type Canvas = Rows;
    const BLANK: Rows = BLANK;

    fn canvas(tile: &Tile) -> Rows {
        tile.plane(0)
    }

    fn tile(rows: &Rows) -> Option<Tile> {
        Tile::new(rows)
    }

    fn cut(rows: &Rows, left: usize, top: usize) -> Self {
        let row = |y: usize| rows[top + y] >> left & 0xffff;
        array::from_fn(|k| (0..4).fold(0, |word, part| word | row(k + 4 * part) << (16 * part)))
    }

    fn paint(&self, rows: &mut Rows, left: usize, top: usize) {
        for y in 0..16 {
            rows[top + y] |= (self[y % 4] >> (16 * (y / 4)) & 0xffff) << left;
        }
    }

    #[inline(always)]
    fn middle(leaves: [&Self; 4]) -> Self {
        FourLeaves::new(leaves).middle()
    }
}

impl LeafRule for TwoStateRule {
    type Leaf = BitLeaf;

    /// The wrong cells at the rim spread inward by one cell a generation, so the middle is right for eight.
    #[inline(always)]
    fn future(&mut self, leaves: [&BitLeaf; 4], generations: u8, starts_odd: bool) -> BitLeaf {
        let mut square = FourLeaves::new(leaves);
        let parities = (0..generations).map(|made| usize::from(made + u8::from(starts_odd)) % 2);
        match self {
            Self::Conway => parities.for_each(|_| square.count(&Conway)),
            Self::Totalistic(totals) => parities.for_each(|parity| square.count(&totals[parity])),
            Self::Lookups(lookups) => parities.for_each(|parity| square.look_up(&lookups[parity])),
        }
        square.middle()
    }

    /// A leaf is nearly all kernel, and a band of the dense engine is not. So a slower kernel costs HashLife more.
    #[inline(always)]
    fn cost(&self) -> u64 {
        match self {
            Self::Conway => 10,
            Self::Totalistic(_) => 24,
            Self::Lookups(_) => 20 * LOOKUP_COST,
        }
    }
}

/// Four leaves as 32×32 cells. Vector `k` holds rows `k`, `k` + 8, `k` + 16 and `k` + 24, so that neighbouring rows lie
/// in the same lane of neighbouring vectors.
struct FourLeaves([u32x4; 8]);

#[inline(always)]
fn turned(lanes: u32x4, by: usize) -> u32x4 {
    u32x4::from_array(array::from_fn(|lane| lanes.to_array()[(lane + by) % 4]))
}

impl FourLeaves {
    #[inline(always)]
    fn new([nw, ne, sw, se]: [&BitLeaf; 4]) -> Self {
        let even = u64x2::splat(EVEN);
        let mut rows = [u32x4::default(); 8];
        for k in 0..4 {
            let (west, east) = (u64x2::from_array([nw[k], sw[k]]), u64x2::from_array([ne[k], se[k]]));
            rows[k] = cast((west & even) | (east & even) << 16u32);
            rows[k + 4] = cast((west >> 16u32 & even) | (east & !even));
        }
        Self(rows)
    }

    /// Makes one generation of a rule that counts.
    #[inline(always)]
    fn count(&mut self, kernel: &impl Kernel<u32x4>) {
        let line = |row: u32x4| Line::new(row << 1u32, row, row >> 1u32);
        let turned =
            |sum: Sum<u32x4>, by: usize| Sum { ones: turned(sum.ones, by), twos: turned(sum.twos, by) };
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

    /// Makes one generation of a rule that is looked up.
    #[inline(always)]
    fn look_up(&mut self, lookup: &Lookup) {
        let mut rows = [u32x4::ZERO; 10];
        rows[1..9].copy_from_slice(&self.0);
        (rows[0], rows[9]) = (turned(self.0[7], 3), turned(self.0[0], 1));
        self.0 = lookup.next_vectors(&rows);
    }

    #[inline(always)]
    fn middle(&self) -> BitLeaf {
        let inner = |k: usize| {
            let [north, south]: [u64; 2] = cast(self.0[k]);
            north >> 32 | south << 32
        };
        array::from_fn(|k| (inner(k) >> 8 & EVEN) | (inner(k + 4) << 8 & !EVEN))
    }
}
