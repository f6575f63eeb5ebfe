//! Gathers cells in any order, and then builds the tree of [`Cells`] from them.

use rustc_hash::FxHashMap;

use super::{Cells, Point, TILE, Tile, is_in_plane, planes_for, span};

/// The loose rows are built into the tree whenever they take about this many bytes, since a tree shares equal tiles.
const MOST_LOOSE_BYTES: usize = 12 << 20;
const TILE_BYTES: usize = 128;

/// A tile's rows that are not empty, as in [`Tile`].
#[derive(Default)]
struct Lines {
    occupied: u64,
    planes: usize,
    words: Vec<u64>,
}

impl Lines {
    fn add(&mut self, y: i64, cells: u64, state: u8) {
        let line = (self.occupied & span(0, y)).count_ones() as usize;
        if self.occupied >> y & 1 == 0 {
            let height = self.occupied.count_ones() as usize;
            (0..self.planes).rev().for_each(|plane| self.words.insert(plane * height + line, 0));
            self.occupied |= 1 << y;
        }
        let height = self.occupied.count_ones() as usize;
        self.planes = self.planes.max(planes_for(state));
        self.words.resize(self.planes * height, 0);
        for plane in 0..self.planes {
            let word = &mut self.words[plane * height + line];
            *word = if is_in_plane(state, plane) { *word | cells } else { *word & !cells };
        }
    }
}

#[derive(Default)]
pub struct CellsBuilder {
    built: Cells,
    loose: FxHashMap<Point, Lines>,
    loose_words: usize,
}

impl CellsBuilder {
    /// Puts up to 64 cells of a row in a state; bit 0 of `word` is at `start`. State 0 changes nothing.
    pub fn add_word(&mut self, start: Point, word: u64, state: u8) {
        let wide = u128::from(word) << start.x.rem_euclid(TILE);
        for (part, x) in [(wide as u64, start.x), ((wide >> TILE) as u64, start.x + TILE)] {
            if part != 0 && state != 0 {
                let lines = self.loose.entry(Point::new(x & -TILE, start.y & -TILE)).or_default();
                self.loose_words -= lines.words.len();
                lines.add(start.y & (TILE - 1), part, state);
                self.loose_words += lines.words.len();
            }
        }
        if TILE_BYTES * self.loose.len() + size_of::<u64>() * self.loose_words > MOST_LOOSE_BYTES {
            self.built = std::mem::take(self).into_cells();
        }
    }

    pub fn add_run(&mut self, start: Point, length: i64, state: u8) {
        for done in (0..length).step_by(TILE as usize) {
            self.add_word(start + Point::new(done, 0), span(0, length - done), state);
        }
    }

    pub fn into_cells(self) -> Cells {
        let tile = |(corner, Lines { occupied, words, .. })| (corner, Tile::of_lines(occupied, words));
        self.built.union(&Cells::from_tiles(self.loose.into_iter().map(tile)))
    }
}

impl FromIterator<Point> for Cells {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        points.into_iter().map(|point| (point, 1)).collect()
    }
}

impl FromIterator<(Point, u8)> for Cells {
    fn from_iter<I: IntoIterator<Item = (Point, u8)>>(cells: I) -> Self {
        let mut builder = CellsBuilder::default();
        for (point, state) in cells {
            builder.add_word(point, 1, state);
        }
        builder.into_cells()
    }
}
