//! Any two-state rule as a table from each 4×4 cells to the next generation of the 2×2 in their middle.

use std::array;

use wide::{
    bytemuck::{cast, cast_slice, cast_slice_mut},
    u32x4,
};

use crate::life::rule::Table;

/// The time that a lookup takes, where Life's kernel takes 1.
pub const LOOKUP_COST: u64 = 3;
const LOW_HALVES: u64 = 0x0f0f_0f0f_0f0f_0f0f;
const LOW_BYTES: u64 = 0x00ff_00ff_00ff_00ff;

/// Four groups of 8×2 cells. Each takes 16 bits: a byte for its upper row and one for its lower, with bit 0 on the left.
pub type Groups = u64;

/// Turns two rows into two words of groups, and back.
#[inline(always)]
fn zipped([upper, lower]: [u64; 2]) -> [Groups; 2] {
    [(upper & LOW_BYTES) | (lower & LOW_BYTES) << 8, (upper >> 8 & LOW_BYTES) | (lower & !LOW_BYTES)]
}

/// An index has four bits each for rows 0, 2, 1 and 3, lowest first. Each half of an entry has a row of two cells.
pub struct Lookup(Box<[u8; 1 << 16]>);

impl Lookup {
    pub fn new(table: Table) -> Self {
        let middles: Vec<u8> = (0..1u16 << 12)
            .map(|rows| {
                let row = |y: u16, x: u16| usize::from((rows >> (4 * y + x)).reverse_bits() >> 13);
                let lives = |x| u8::from(table.lives(row(0, x) << 6 | row(1, x) << 3 | row(2, x)));
                lives(0) | lives(1) << 1
            })
            .collect();
        let entry = |index: usize| {
            let rows = (index & 0xf00f) | (index >> 4 & 0x00f0) | (index << 4 & 0x0f00);
            middles[rows & 0xfff] | middles[rows >> 4] << 4
        };
        Self(
            (0..1 << 16)
                .map(entry)
                .collect::<Box<[_]>>()
                .try_into()
                .expect("there is an entry for each index"),
        )
    }

    /// Takes each cell's four diagonal neighbours, which between them show all 3×3 cells, and writes the next
    /// generation over `nw`. Each stage is a short loop of its own, so that the processor can overlap many rounds.
    #[inline(always)]
    pub fn next(&self, [nw, ne, sw, se]: [&mut [Groups]; 4]) {
        for (above, below) in [(&mut *nw, &mut *sw), (&mut *ne, &mut *se)] {
            for (above, below) in above.iter_mut().zip(below) {
                (*above, *below) = (
                    (*above & LOW_HALVES) | (*below & LOW_HALVES) << 4,
                    (*above >> 4 & LOW_HALVES) | (*below & !LOW_HALVES),
                );
            }
        }
        let entry = |index: u16| u16::from(self.0[usize::from(index)]);
        let [second, third, fourth] = [cast_slice(ne), cast_slice(sw), cast_slice(se)];
        for ((group, &second), (&third, &fourth)) in
            cast_slice_mut(nw).iter_mut().zip(second).zip(third.iter().zip(fourth))
        {
            *group = entry(*group) + 4 * entry(second) + 256 * (entry(third) + 4 * entry(fourth));
        }
        // Each group now has its left half in one byte and its right half in the other.
        for halves in nw {
            let swapped = (*halves ^ *halves >> 4) & (LOW_BYTES & !LOW_HALVES);
            *halves ^= swapped | swapped << 4;
        }
    }

    /// The next generation of eight rows. `sides` has the left and right neighbours of those rows and of one more row
    /// above and below.
    #[inline(always)]
    pub fn next_rows(&self, sides: &[[u64; 2]; 10]) -> [u64; 8] {
        let mut diagonals = [[0; 8]; 4];
        for (corner, groups) in diagonals.iter_mut().enumerate() {
            for (pair, groups) in groups.as_chunks_mut().0.iter_mut().enumerate() {
                let top = 2 * (pair + corner / 2);
                *groups = zipped([sides[top][corner % 2], sides[top + 1][corner % 2]]);
            }
        }
        let [mut rows, mut ne, mut sw, mut se] = diagonals;
        self.next([&mut rows, &mut ne, &mut sw, &mut se]);
        rows.as_chunks_mut().0.iter_mut().for_each(|pair| *pair = zipped(*pair));
        rows
    }

    /// The next generation of the middle eight of ten vectors, each of which has four rows of 32 cells. Two rows pass as
    /// one long row, so the cells at a row's ends come out wrong.
    #[inline(always)]
    pub fn next_vectors(&self, vectors: &[u32x4; 10]) -> [u32x4; 8] {
        let rows: [[u64; 2]; 10] = cast(*vectors);
        let next =
            |half: usize| self.next_rows(&array::from_fn(|y| [rows[y][half] << 1, rows[y][half] >> 1]));
        let (first, second) = (next(0), next(1));
        array::from_fn(|y| cast([first[y], second[y]]))
    }
}
