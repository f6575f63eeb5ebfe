//! A rule file's transition. The same few neighbourhoods come up again and again, so their outcomes are cached.

use std::sync::Arc;

use super::transition::{Transition, rows_around};
use crate::life::rule::RuleFile;

const CACHE_BITS: u32 = 14;

/// The three states of a column, the top one lowest.
type Column = u32;

#[derive(Clone, Copy)]
struct CacheEntry {
    columns: [Column; 3],
    next: u8,
}

pub struct RuleFileTransition {
    file: Arc<RuleFile>,
    /// The cells of each column that the rule looks at.
    masks: [Column; 3],
    /// A neighbourhood hashes to one slot, and takes that slot over from whichever had it before.
    cache: Box<[CacheEntry]>,
}

impl RuleFileTransition {
    pub fn new(file: Arc<RuleFile>) -> Self {
        let mut masks = [0; 3];
        file.places().iter().for_each(|place| masks[place % 3] |= 0xff << (8 * (place / 3)));
        Self {
            file,
            masks,
            cache: vec![CacheEntry { columns: [Column::MAX; 3], next: 0 }; 1 << CACHE_BITS].into(),
        }
    }

    #[inline(always)]
    fn next(&mut self, [west, middle, east]: [Column; 3]) -> u8 {
        let columns = [west & self.masks[0], middle & self.masks[1], east & self.masks[2]];
        // The odd number is arbitrary.
        let key = u64::from(columns[0]) ^ u64::from(columns[1]) << 20 ^ u64::from(columns[2]) << 40;
        let entry =
            &mut self.cache[(key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - CACHE_BITS)) as usize];
        if entry.columns != columns {
            let cells = std::array::from_fn(|place| (columns[place % 3] >> (8 * (place / 3))) as u8);
            *entry = CacheEntry { columns, next: self.file.next(cells) };
        }
        entry.next
    }
}

impl Transition for RuleFileTransition {
    fn apply(&mut self, window: &[u8], width: usize, next: &mut [u8], _: bool) -> u64 {
        for (y, row) in next.chunks_mut(width).enumerate() {
            let [above, level, below] = rows_around(window, width, y);
            let column = |x: usize| Column::from_le_bytes([above[x], level[x], below[x], 0]);
            let mut columns = [0, column(0), column(1)];
            for (x, state) in row.iter_mut().enumerate() {
                columns = [columns[1], columns[2], column(x + 2)];
                *state = self.next(columns);
            }
        }
        next.len() as u64 / 6
    }
}
