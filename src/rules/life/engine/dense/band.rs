//! One generation of one 64×64 tile, in bands of eight rows, two rows at a time with SIMD.

use std::array;

use wide::u64x2;

use crate::life::{
    engine::kernel::{Kernel, LOOKUP_COST, Line, Lookup, Sum},
    pattern::{BLANK, Rows},
};

const BAND: usize = 8;

/// A bit for each band of a tile, the top one lowest.
pub type Bands = u8;

/// A tile's 64 words, aligned so that each band is one line of the processor's cache.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(align(64))]
pub struct TileWords(pub Rows);

impl TileWords {
    pub const BLANK: Self = Self(BLANK);

    #[inline(always)]
    fn band(&self, band: usize) -> [u64; BAND] {
        self.0.as_chunks().0[band]
    }
}

/// The size of a tile and of its west and north neighbours. A size is under 64 only at a bounded board's far edges.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Shape {
    pub width: u8,
    pub height: u8,
    pub west_width: u8,
    pub north_height: u8,
}

impl Shape {
    pub const WHOLE: Self = Self { width: 64, height: 64, west_width: 64, north_height: 64 };

    #[inline(always)]
    fn bands(self) -> usize {
        usize::from(self.height).div_ceil(BAND)
    }

    pub fn all_bands(self) -> Bands {
        Bands::MAX >> (8 - self.bands())
    }

    /// How many of a band's rows are on the board.
    #[inline(always)]
    fn rows_in(self, band: usize) -> usize {
        (usize::from(self.height) - BAND * band).min(BAND)
    }
}

/// The bands that can see a change in one tile, and so must be computed in the next generation.
///
/// The word has 16 bits for each column of tiles: west, middle and east. A column's first bit is the last band of the
/// tile above. The bands of the column's own tile follow, and then the first band of the tile below.
#[derive(Clone, Copy, Default)]
pub struct DirtyBands(u64);

impl DirtyBands {
    /// Marks the bands as if every cell of the tile had just been born.
    pub fn of(words: &TileWords, shape: Shape) -> Self {
        let mut dirty = Self::default();
        for band in 0..shape.bands() {
            let rows = words.band(band);
            let all = rows.iter().fold(0, |all, row| all | row);
            dirty.add(band, shape, [rows[0], all, rows[shape.rows_in(band) - 1]]);
        }
        dirty
    }

    /// Marks a band's changes, given the changed columns of its top row, of all its rows, and of its bottom row.
    #[inline(always)]
    fn add(&mut self, band: usize, shape: Shape, [top, any, bottom]: [u64; 3]) {
        let sides = |row: u64| (row & 1) | u64::from(row != 0) << 16 | (row >> (shape.width - 1)) << 32;
        self.0 |= (sides(top) | sides(any) << 1 | sides(bottom) << 2) << band;
    }

    /// The tile's own bands, if no other tile can see the change.
    #[inline(always)]
    pub fn only_within(self, shape: Shape) -> Option<Bands> {
        (self.0 & !(u64::from(shape.all_bands()) << 17) == 0).then_some((self.0 >> 17) as Bands)
    }

    /// The dirty bands of each of the 3×3 tiles, row by row.
    #[inline(always)]
    pub fn around(self, shape: Shape) -> [Bands; 9] {
        array::from_fn(|direction| {
            let column = self.0 >> (16 * (direction % 3));
            match direction / 3 {
                0 => (column as Bands & 1) << (usize::from(shape.north_height - 1) / BAND),
                1 => (column >> 1) as Bands & shape.all_bands(),
                _ => (column >> (shape.bands() + 1)) as Bands & 1,
            }
        })
    }
}

/// A band of one tile, and the rows just above and below it.
#[derive(Clone, Copy)]
struct Strip {
    rows: [u64; BAND],
    rim: [u64; 2],
}

impl Strip {
    #[inline(always)]
    fn new([north, tile, south]: [&TileWords; 3], band: usize, shape: Shape) -> Self {
        let top = BAND * band;
        let above = if band == 0 { (north, usize::from(shape.north_height) - 1) } else { (tile, top - 1) };
        let below = if band + 1 == shape.bands() { (south, 0) } else { (tile, top + BAND) };
        let rim = [above.0.0[above.1 % 64], below.0.0[below.1 % 64]];
        let mut rows = tile.band(band);
        if let Some(past_the_edge) = rows.get_mut(shape.rows_in(band)) {
            *past_the_edge = rim[1];
        }
        Self { rows, rim }
    }

    #[inline(always)]
    fn pair(&self, pair: usize) -> u64x2 {
        u64x2::from_array(self.rows.as_chunks().0[pair])
    }
}

/// Two rows, three times over: each cell's left neighbour, the cell itself, and its right neighbour.
type Pair = [u64x2; 3];

/// One row from each of two pairs.
#[inline(always)]
fn pick(first: u64x2, first_lane: usize, second: u64x2, second_lane: usize) -> u64x2 {
    u64x2::from_array([first.to_array()[first_lane], second.to_array()[second_lane]])
}

/// A two-state rule that can compute a band's next generation.
pub trait BandKernel {
    /// The time that a band takes, where Life takes 1.
    fn cost(&self) -> u64;

    /// `pair` gives the band's pairs of rows, and `rim` is the rows above and below. `put` receives each new pair.
    fn band(&self, pair: impl Fn(usize) -> Pair, rim: Pair, put: impl FnMut(usize, u64x2));
}

impl<K: Kernel<u64x2>> BandKernel for K {
    #[inline(always)]
    fn cost(&self) -> u64 {
        1
    }

    #[inline(always)]
    fn band(&self, pair: impl Fn(usize) -> Pair, rim: Pair, mut put: impl FnMut(usize, u64x2)) {
        let line = |[left, cells, right]: Pair| Line::new(left, cells, right);
        let paired = |first: Sum<u64x2>, first_lane, second: Sum<u64x2>, second_lane| Sum {
            ones: pick(first.ones, first_lane, second.ones, second_lane),
            twos: pick(first.twos, first_lane, second.twos, second_lane),
        };
        let rim = line(rim).with_sides();
        let mut level = line(pair(0));
        let mut above = paired(rim, 0, level.with_sides(), 0);
        for k in 0..BAND / 2 {
            let is_last = k + 1 == BAND / 2;
            let lower = if is_last { level } else { line(pair(k + 1)) };
            let below = if is_last {
                paired(level.with_sides(), 1, rim, 1)
            } else {
                paired(level.with_sides(), 1, lower.with_sides(), 0)
            };
            put(k, self.next(above, level, below));
            (above, level) = (below, lower);
        }
    }
}

impl BandKernel for Lookup {
    fn cost(&self) -> u64 {
        LOOKUP_COST
    }

    #[inline(always)]
    fn band(&self, pair: impl Fn(usize) -> Pair, rim: Pair, mut put: impl FnMut(usize, u64x2)) {
        let mut sides = [[0; 2]; BAND + 2];
        let mut add = |[left, _, right]: Pair, rows: [usize; 2]| {
            // On a narrow tile only `right` has the cell across the far edge, and the table looks for it in both.
            let (left, right) = (((left & u64x2::splat(3)) | right << 2u32).to_array(), right.to_array());
            (sides[rows[0]], sides[rows[1]]) = ([left[0], right[0]], [left[1], right[1]]);
        };
        add(rim, [0, BAND + 1]);
        (0..BAND / 2).for_each(|k| add(pair(k), [2 * k + 1, 2 * k + 2]));
        for (k, &rows) in self.next_rows(&sides).as_chunks().0.iter().enumerate() {
            put(k, u64x2::from_array(rows));
        }
    }
}

/// Computes some bands of the middle one of 3×3 tiles. `out` holds that tile's previous generation, and is overwritten.
/// The result tells which bands can see a difference between the old `out` and the new.
#[inline(always)]
pub fn step(
    kernel: &impl BandKernel,
    [nw, north, ne, west, centre, east, sw, south, se]: [&TileWords; 9],
    shape: Shape,
    mut bands: Bands,
    out: &mut TileWords,
) -> DirtyBands {
    let (from_west, to_east) = (u32::from(shape.west_width - 1), u32::from(shape.width - 1));
    let columns = u64::MAX >> (63 - to_east);
    let line = |west: u64x2, row: u64x2, east: u64x2| {
        [(row << 1u32) | (west >> from_west), row, (row >> 1u32) | (east << to_east)]
    };
    let mut dirty = DirtyBands::default();
    while bands != 0 {
        let band = bands.trailing_zeros() as usize % 8;
        bands &= bands - 1;
        let west = Strip::new([nw, west, sw], band, shape);
        let middle = Strip::new([north, centre, south], band, shape);
        let east = Strip::new([ne, east, se], band, shape);
        let pair = |pair: usize| line(west.pair(pair), middle.pair(pair), east.pair(pair));
        let rim = line(west.rim.into(), middle.rim.into(), east.rim.into());

        let height = shape.rows_in(band);
        let on_board = |y: usize| if y < height { columns } else { 0 };
        let out = out.0.as_chunks_mut::<BAND>().0[band].as_chunks_mut::<2>().0;
        let mut changes = [u64x2::default(); BAND / 2];
        kernel.band(pair, rim, |k, next| {
            let next = next & u64x2::from_array([on_board(2 * k), on_board(2 * k + 1)]);
            changes[k] = next ^ u64x2::from_array(out[k]);
            out[k] = next.to_array();
        });
        let [even, odd] = (changes[0] | changes[1] | changes[2] | changes[3]).to_array();
        let row = |y: usize| changes[y / 2 % 4].to_array()[y % 2];
        dirty.add(band, shape, [row(0), even | odd, row(height - 1)]);
    }
    dirty
}
