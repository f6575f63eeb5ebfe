//! A block of 64×64 cells, a word to a row, with bit 0 on the left.

use super::Rect;

pub const TILE_LEVEL: u8 = 6;
pub const TILE: i64 = 1 << TILE_LEVEL;

pub type Rows = [u64; TILE as usize];
pub const BLANK: Rows = [0; TILE as usize];

/// The positions of a word's set bits, lowest first.
pub fn ones(mut word: u64) -> impl Iterator<Item = i64> {
    std::iter::from_fn(move || {
        let position = (word != 0).then(|| word.trailing_zeros().into());
        word &= word.wrapping_sub(1);
        position
    })
}

/// A word with bits `from..to` set; the range may reach outside the word.
pub fn span(from: i64, to: i64) -> u64 {
    let below = |end: i64| if end >= TILE { u64::MAX } else { (1 << end.max(0)) - 1 };
    below(to) & !below(from)
}

/// A block that has live cells. Empty rows take no room, as most tiles of a large pattern are sparse.
#[derive(Debug, PartialEq, Eq)]
pub struct Tile {
    /// Bit `y` is set where row `y` is not empty.
    pub(crate) occupied: u64,
    pub(crate) words: Box<[u64]>,
    /// A bit for each 8×8 square with a live cell, for drawing from afar.
    pub(crate) coarse: u64,
    pub(crate) population: u32,
    columns: u64,
}

impl Tile {
    pub fn new(rows: &Rows) -> Option<Self> {
        let mut occupied = 0;
        let mut population = 0;
        let mut bands = [0; 8];
        let mut words = BLANK;
        let mut count = 0;
        for (y, &row) in rows.iter().enumerate() {
            if row != 0 {
                occupied |= 1 << y;
                population += row.count_ones();
                bands[y / 8] |= row;
                words[count] = row;
                count += 1;
            }
        }
        let mut coarse = 0;
        let mut columns = 0;
        for (y, band) in bands.into_iter().enumerate() {
            columns |= band;
            for x in 0..8 {
                coarse |= u64::from((band >> (8 * x)) & 0xff != 0) << (8 * y + x);
            }
        }
        (count > 0).then(|| Self { occupied, words: words[..count].into(), coarse, population, columns })
    }

    /// Each row that is not empty, with its number.
    pub fn lines(&self) -> impl Iterator<Item = (i64, u64)> {
        ones(self.occupied).zip(self.words.iter().copied())
    }

    pub fn rows(&self) -> Rows {
        let mut rows = BLANK;
        for (y, word) in self.lines() {
            rows[y as usize] = word;
        }
        rows
    }

    pub fn bounds(&self) -> Rect {
        Rect {
            left: self.columns.trailing_zeros().into(),
            top: self.occupied.trailing_zeros().into(),
            right: TILE - i64::from(self.columns.leading_zeros()),
            bottom: TILE - i64::from(self.occupied.leading_zeros()),
        }
    }
}
