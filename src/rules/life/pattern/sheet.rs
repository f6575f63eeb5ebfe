//! A scratch surface on which cells are gathered in any order, then frozen into [`Cells`].

use rustc_hash::FxHashMap;

use super::{
    Cells, Point, Rect,
    node::Node,
    tile::{BLANK, Rows, TILE, Tile, span},
};
use crate::rng::Rng;

#[derive(Default)]
pub struct Sheet {
    tiles: FxHashMap<Point, Box<Rows>>,
}

impl Sheet {
    /// Adds up to 64 cells of a row; bit 0 of `word` is at `start`.
    pub fn add_word(&mut self, start: Point, word: u64) {
        let wide = u128::from(word) << start.x.rem_euclid(TILE);
        for (part, x) in [(wide as u64, start.x), ((wide >> TILE) as u64, start.x + TILE)] {
            if part != 0 {
                let corner = Point::new(x & -TILE, start.y & -TILE);
                let rows = self.tiles.entry(corner).or_insert_with(|| Box::new(BLANK));
                rows[(start.y - corner.y) as usize] |= part;
            }
        }
    }

    /// Adds a tile's cells, with its top left one at `start`.
    pub fn add_tile(&mut self, start: Point, tile: &Tile) {
        let (right, down) = (start.x.rem_euclid(TILE), start.y.rem_euclid(TILE));
        for part in Rect::sized(2, 2).points() {
            let words = tile.lines().filter(|(y, _)| (y + down) / TILE == part.y);
            let words = words.map(|(y, word)| (y, (u128::from(word) << right >> (TILE * part.x)) as u64));
            let mut words = words.filter(|&(_, word)| word != 0).peekable();
            if words.peek().is_some() {
                let corner = start + Point::new(TILE * part.x - right, TILE * part.y - down);
                let rows = self.tiles.entry(corner).or_insert_with(|| Box::new(BLANK));
                words.for_each(|(y, word)| rows[((y + down) % TILE) as usize] |= word);
            }
        }
    }

    pub fn add_run(&mut self, start: Point, length: i64) {
        for done in (0..length).step_by(TILE as usize) {
            self.add_word(start + Point::new(done, 0), span(0, length - done));
        }
    }

    pub fn tiles(&self) -> usize {
        self.tiles.len()
    }

    pub fn into_cells(self) -> Cells {
        Cells::from_leaves(self.tiles.into_iter().map(|(corner, rows)| (corner, Node::leaf(&rows))).collect())
    }
}

/// Fills `area`, each cell being alive with a chance of `percent`.
pub fn soup(area: Rect, percent: u8, rng: &mut Rng) -> Cells {
    const PRECISION: u32 = 12;
    let chance = (u32::from(percent) << PRECISION) / 100;
    // Each binary digit of the chance halves or half-fills the word: 64 cells for a dozen draws.
    let mut word = || match percent {
        100.. => u64::MAX,
        _ => (0..PRECISION).fold(0, |word, digit| match (chance >> digit) & 1 {
            1 => word | rng.word(),
            _ => word & rng.word(),
        }),
    };
    let mut sheet = Sheet::default();
    for y in area.top..area.bottom {
        for x in (area.left..area.right).step_by(TILE as usize) {
            sheet.add_word(Point::new(x, y), word() & span(0, area.right - x));
        }
    }
    sheet.into_cells()
}
