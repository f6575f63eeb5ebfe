//! A block of 64×64 cells, a word to a row, with bit 0 on the left.

use super::Rect;
use crate::life::memory;

pub const TILE_LEVEL: u8 = 6;
pub const TILE: i64 = 1 << TILE_LEVEL;

/// What a node takes beyond its fields: its counts, the allocator's notes, and its place in a table while it is copied.
pub const OVERHEAD: usize = 40;

pub type Rows = [u64; TILE as usize];
/// A byte for each cell, row by row.
pub type States = [u8; (TILE * TILE) as usize];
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
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    /// Bit `y` is set where row `y` is not empty.
    pub(crate) occupied: u64,
    pub(crate) words: Box<[u64]>,
    /// A bit for each 8×8 square with a live cell, for drawing from afar.
    pub(crate) coarse: u64,
    pub(crate) population: u32,
    columns: u64,
}

impl Drop for Tile {
    fn drop(&mut self) {
        memory::release(self.bytes());
    }
}

impl Tile {
    pub fn new(rows: &Rows) -> Option<Self> {
        let mut occupied = 0;
        let mut words = BLANK;
        let mut count = 0;
        for (y, &row) in rows.iter().enumerate() {
            words[count] = row;
            occupied |= u64::from(row != 0) << y;
            count += usize::from(row != 0);
        }
        (count > 0).then(|| Self::of_lines(occupied, words[..count].into()))
    }

    /// There is a word for each bit of `occupied`, and none is empty.
    pub fn of_lines(occupied: u64, words: Box<[u64]>) -> Self {
        let mut population = 0;
        let mut bands = [0; 8];
        for (y, word) in ones(occupied).zip(&words) {
            population += word.count_ones();
            bands[y as usize / 8] |= word;
        }
        let mut coarse = 0;
        let mut columns = 0;
        for (y, band) in bands.into_iter().enumerate().filter(|&(_, band)| band != 0) {
            columns |= band;
            for x in 0..8 {
                coarse |= u64::from((band >> (8 * x)) & 0xff != 0) << (8 * y + x);
            }
        }
        let tile = Self { occupied, words, coarse, population, columns };
        memory::hold(tile.bytes());
        tile
    }

    pub fn of_states(states: &States) -> Option<Self> {
        let row =
            |y: usize| states[y * 64..][..64].iter().rfold(0, |row, &state| row << 1 | u64::from(state));
        Self::new(&std::array::from_fn(row))
    }

    pub fn states(&self) -> States {
        let mut states = [0; _];
        for (y, word) in self.lines() {
            ones(word).for_each(|x| states[(y * TILE + x) as usize] = 1);
        }
        states
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.words) + OVERHEAD
    }

    /// Each row that is not empty, with its number.
    pub fn lines(&self) -> impl Iterator<Item = (i64, u64)> {
        ones(self.occupied).zip(self.words.iter().copied())
    }

    pub fn row(&self, y: i64) -> u64 {
        let place = (self.occupied & span(0, y)).count_ones() as usize;
        if self.occupied >> y & 1 == 1 { self.words[place] } else { 0 }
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
