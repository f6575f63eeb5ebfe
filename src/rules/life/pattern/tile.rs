//! A tile of 64×64 cells, with a word for each row and bit 0 on the left.

use std::array;

use super::Rect;
use crate::life::memory;

pub const TILE_LEVEL: u8 = 6;
pub const TILE: i64 = 1 << TILE_LEVEL;

/// The bytes that a node takes beyond its fields: reference counts, the allocator's header, and a table's entry.
pub const OVERHEAD: usize = 40;

pub const MOST_PLANES: usize = 9;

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

/// A tile that has at least one cell. Empty rows take no room, as most tiles of a large pattern are sparse.
///
/// The cells are kept in bit planes. The first plane has a bit for each cell that is not in state 0. Further planes
/// hold the bits of the state minus one, lowest first, so a tile of two states has only the first plane.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    /// Bit `y` is set where row `y` is not empty.
    pub(crate) occupied: u64,
    /// The occupied rows of each plane in turn. The last plane is not empty.
    pub(crate) words: Box<[u64]>,
    /// A bit for each 8×8 square with a cell, for drawing from afar.
    pub(crate) coarse: u64,
    pub(crate) population: u16,
    pub(crate) odd_population: u16,
    pub(crate) highest_state: u16,
    columns: u64,
}

/// How many planes a tile needs to hold `state`.
pub fn planes_for(state: u8) -> usize {
    1 + (u8::BITS - state.saturating_sub(1).leading_zeros()) as usize
}

/// Whether a cell in this state, which is not 0, has its bit set in the plane.
pub fn is_in_plane(state: u8, plane: usize) -> bool {
    plane == 0 || (state - 1) >> (plane - 1) & 1 == 1
}

impl Drop for Tile {
    fn drop(&mut self) {
        memory::release(self.bytes());
    }
}

impl Tile {
    /// Makes a tile whose cells are all in state 1.
    pub fn new(rows: &Rows) -> Option<Self> {
        Self::of_planes(1, &|_| *rows)
    }

    /// Bits that the first plane lacks are left out of the others.
    pub fn of_planes(count: usize, plane: &dyn Fn(usize) -> Rows) -> Option<Self> {
        let cells = plane(0);
        let occupied = cells.iter().rfold(0, |occupied, &row| occupied << 1 | u64::from(row != 0));
        let mut words = Vec::with_capacity(count * occupied.count_ones() as usize);
        words.extend(cells.iter().filter(|&&row| row != 0));
        for rows in (1..count).map(plane) {
            words.extend(ones(occupied).map(|y| rows[y as usize] & cells[y as usize]));
        }
        (occupied != 0).then(|| Self::of_lines(occupied, words))
    }

    /// `words` has, plane by plane, a word for each bit of `occupied`. The first plane has no empty word, and has every
    /// bit that the other planes have.
    pub fn of_lines(occupied: u64, mut words: Vec<u64>) -> Self {
        let height = occupied.count_ones() as usize;
        words.truncate(
            words.iter().rposition(|&word| word != 0).map_or(0, |last| (last / height + 1) * height),
        );
        let (mut population, mut even_population, mut bands) = (0, 0, [0; 8]);
        for (line, y) in ones(occupied).enumerate() {
            population += words[line].count_ones() as u16;
            even_population += words.get(height + line).map_or(0, |even| even.count_ones() as u16);
            bands[y as usize / 8] |= words[line];
        }
        let (mut coarse, mut columns) = (0, 0);
        for (y, band) in bands.into_iter().enumerate().filter(|&(_, band)| band != 0) {
            columns |= band;
            for x in 0..8 {
                coarse |= u64::from((band >> (8 * x)) & 0xff != 0) << (8 * y + x);
            }
        }
        let (odd_population, highest_state) = (population - even_population, highest_state(&words, height));
        let tile = Self {
            occupied,
            words: words.into(),
            coarse,
            population,
            odd_population,
            highest_state,
            columns,
        };
        memory::hold(tile.bytes());
        tile
    }

    pub fn of_states(states: &States) -> Option<Self> {
        let plane = |plane: usize| {
            let bit = |state: u8| u64::from(state != 0 && is_in_plane(state, plane));
            array::from_fn(|y| match &states[y * 64..][..64] {
                row if *row == [0; 64] => 0,
                row => row.iter().rfold(0, |word, &state| word << 1 | bit(state)),
            })
        };
        Self::of_planes(planes_for(states.iter().copied().max().unwrap_or(0)), &plane)
    }

    pub fn states(&self) -> States {
        let mut states = [0; _];
        for y in ones(self.occupied) {
            for (state, word) in self.by_state(y, u64::MAX) {
                ones(word).for_each(|x| states[(y * TILE + x) as usize] = state);
            }
        }
        states
    }

    /// Maps each cell's state. Cells that are mapped to state 0 are left out.
    pub fn mapped(&self, map: &dyn Fn(u8) -> u8) -> Option<Self> {
        let mut planes = [BLANK; MOST_PLANES];
        let mut count = 1;
        for y in ones(self.occupied) {
            for (state, word) in self.by_state(y, u64::MAX).map(|(state, word)| (map(state), word)) {
                count = count.max(planes_for(state));
                for plane in (0..count).filter(|&plane| state != 0 && is_in_plane(state, plane)) {
                    planes[plane][y as usize] |= word;
                }
            }
        }
        Self::of_planes(count, &|plane| planes[plane])
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.words) + OVERHEAD
    }

    pub fn planes(&self) -> usize {
        self.words.len() / self.occupied.count_ones() as usize
    }

    /// The occupied rows of one plane, each with its number.
    pub fn lines_of(&self, plane: usize) -> impl Iterator<Item = (i64, u64)> {
        ones(self.occupied).zip(self.words.iter().copied().skip(plane * self.occupied.count_ones() as usize))
    }

    pub fn plane(&self, plane: usize) -> Rows {
        let mut rows = BLANK;
        for (y, word) in self.lines_of(plane) {
            rows[y as usize] = word;
        }
        rows
    }

    /// A row's word in each plane. An empty row has none.
    fn row(&self, y: i64) -> impl Iterator<Item = u64> {
        let line = if self.occupied >> y & 1 == 1 {
            (self.occupied & span(0, y)).count_ones() as usize
        } else {
            self.words.len()
        };
        self.words[line..].iter().copied().step_by(self.occupied.count_ones() as usize)
    }

    /// Sorts some columns of a row by state, and gives each state with a word of its cells.
    pub fn by_state(&self, y: i64, columns: u64) -> impl Iterator<Item = (u8, u64)> {
        let mut rest = self.row(y).next().unwrap_or(0) & columns;
        std::iter::from_fn(move || {
            let first = ones(rest).next()?;
            let (mut state, mut alike) = (1, rest);
            for (bit, word) in self.row(y).skip(1).enumerate() {
                let is_set = word >> first & 1 == 1;
                state += u8::from(is_set) << bit;
                alike &= if is_set { word } else { !word };
            }
            rest ^= alike;
            Some((state, alike))
        })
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

/// Finds the highest state a bit at a time, from the top plane down. `leaders` are the cells that may still have it.
fn highest_state(words: &[u64], height: usize) -> u16 {
    let mut leaders = [u64::MAX; TILE as usize];
    let next_bit = |bits: u16, plane: &[u64]| {
        let is_set = plane.iter().zip(&leaders).any(|(word, leaders)| word & leaders != 0);
        leaders.iter_mut().zip(plane).filter(|_| is_set).for_each(|(leaders, word)| *leaders &= word);
        bits << 1 | u16::from(is_set)
    };
    1 + words[height..].rchunks(height).fold(0, next_bit)
}
