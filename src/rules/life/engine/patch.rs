//! HashLife's leaves for two states, of 16×16 cells, and their futures.

use std::array;

use wide::{bytemuck::cast, u32x4, u64x2};

use super::{
    circuit::Circuit,
    kernel::{Conway, Kernel, Line, Sum, Totals},
    leaf::{Leaf, Physics},
};
use crate::life::{
    pattern::tile::{BLANK, Rows, Tile},
    rule::Table,
};

/// The first and third 16 bits of a word.
const EVEN: u64 = 0x0000_ffff_0000_ffff;

/// Word `k` holds rows `k`, `k` + 4, `k` + 8 and `k` + 12, which is the order that is quickest to run. Bit 0 of a row
/// is on the left.
type Bits = [u64; 4];

impl Leaf for Bits {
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
        Patch::new(leaves).middle()
    }
}

/// A two-state rule, in even generations and in odd ones.
pub enum Logic {
    Conway,
    Totals(Box<[Totals<u32x4>; 2]>),
    Circuits([Circuit; 2]),
}

impl Logic {
    pub fn new(tables: [Table; 2]) -> Self {
        match tables.map(|table| table.counts()) {
            _ if tables == [Table::LIFE; 2] => Self::Conway,
            [Some(even), Some(odd)] => Self::Totals(Box::new([even, odd].map(Totals::new))),
            _ => Self::Circuits(tables.map(Circuit::new)),
        }
    }
}

impl Physics for Logic {
    type Leaf = Bits;

    /// The patch's rim goes wrong by one cell a generation, so its middle is right for eight.
    #[inline(always)]
    fn future(&mut self, leaves: [&Bits; 4], generations: u8, starts_odd: bool) -> Bits {
        let mut patch = Patch::new(leaves);
        let parities = (0..generations).map(|made| usize::from(made + u8::from(starts_odd)) % 2);
        match self {
            Self::Conway => parities.for_each(|_| patch.count(&Conway)),
            Self::Totals(totals) => parities.for_each(|parity| patch.count(&totals[parity])),
            Self::Circuits(circuits) => parities.for_each(|parity| patch.decide(&mut circuits[parity])),
        }
        patch.middle()
    }

    #[inline(always)]
    fn cost(&self) -> u64 {
        if let Self::Circuits([circuit, _]) = self { 10 * circuit.cost } else { 10 }
    }
}

/// 32×32 cells. Vector `k` holds rows `k`, `k` + 8, `k` + 16 and `k` + 24, so neighbouring rows share a lane.
struct Patch([u32x4; 8]);

#[inline(always)]
fn turned(lanes: u32x4, by: usize) -> u32x4 {
    u32x4::from_array(array::from_fn(|lane| lanes.to_array()[(lane + by) % 4]))
}

impl Patch {
    #[inline(always)]
    fn new([nw, ne, sw, se]: [&Bits; 4]) -> Self {
        let even = u64x2::splat(EVEN);
        let mut rows = [u32x4::default(); 8];
        for k in 0..4 {
            let (west, east) = (u64x2::from_array([nw[k], sw[k]]), u64x2::from_array([ne[k], se[k]]));
            rows[k] = cast((west & even) | (east & even) << 16u32);
            rows[k + 4] = cast((west >> 16u32 & even) | (east & !even));
        }
        Self(rows)
    }

    /// One generation of a rule that counts.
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

    /// One generation of any other.
    #[inline(always)]
    fn decide(&mut self, circuit: &mut Circuit) {
        let mut rows = [turned(self.0[7], 3); 10];
        rows[1..9].copy_from_slice(&self.0);
        rows[9] = turned(self.0[0], 1);
        for top in [0, 4] {
            let mut cells = [[u64x2::default(); 4]; 9];
            for (y, line) in cells.as_chunks_mut::<3>().0.iter_mut().enumerate() {
                for (k, &row) in rows[top + y..][..4].iter().enumerate() {
                    [line[0][k], line[1][k], line[2][k]] = [cast(row << 1u32), cast(row), cast(row >> 1u32)];
                }
            }
            self.0[top..][..4].copy_from_slice(&cast::<_, [u32x4; 4]>(circuit.run(&cells)));
        }
    }

    #[inline(always)]
    fn middle(&self) -> Bits {
        let inner = |k: usize| {
            let [north, south]: [u64; 2] = cast(self.0[k]);
            north >> 32 | south << 32
        };
        array::from_fn(|k| (inner(k) >> 8 & EVEN) | (inner(k + 4) << 8 & !EVEN))
    }
}
