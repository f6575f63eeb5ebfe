//! How full each part of a pattern is, so that a dense one seen from afar is no flat patch.

use serde::{Deserialize, Serialize};

use crate::life::{
    Cells, Point, Rect,
    pattern::{Node, TILE, quarter},
};

/// The opacity of the emptiest square that has any cells, out of 255.
const FAINTEST: u32 = 70;

/// An opacity for each square of two dots by two. The fullest square in view is opaque.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Density {
    squares: Rect,
    #[serde(with = "serde_bytes")]
    opacities: Vec<u8>,
}

/// The cells in each square of 2^`level` a side.
struct Counts {
    squares: Rect,
    level: u8,
    counts: Vec<f32>,
}

impl Density {
    /// `dots` are 2^`shift` cells a side.
    pub fn new(cells: &Cells, dots: Rect, shift: u8) -> Self {
        let squares = dots.in_dots(1);
        let counts = vec![0.0; (squares.width() * squares.height()) as usize];
        let mut counts = Counts { squares, level: shift + 1, counts };
        counts.add_node(&cells.root, cells.level, cells.corner());
        let scale = (255 - FAINTEST) as f32 / counts.counts.iter().copied().fold(1.0, f32::max);
        Self {
            squares,
            opacities: counts.counts.iter().map(|count| (FAINTEST as f32 + count * scale) as u8).collect(),
        }
    }

    /// Fades the pixels of an image that has one for each of `dots`.
    pub fn shade(&self, pixels: &mut [[u8; 4]], dots: Rect) {
        let odd = (dots.left & 1) as usize;
        for (y, row) in (dots.top..).zip(pixels.chunks_mut(dots.width() as usize)) {
            let opacities =
                &self.opacities[(((y >> 1) - self.squares.top) * self.squares.width()) as usize..];
            for (x, pixel) in row.iter_mut().enumerate() {
                pixel[3] = pixel[3].min(opacities[(x + odd) >> 1]);
            }
        }
    }
}

impl Counts {
    fn add(&mut self, square: Point, count: f32) {
        if self.squares.contains(square) {
            let Point { x, y } = square - self.squares.corner();
            self.counts[(y * self.squares.width() + x) as usize] += count;
        }
    }

    fn add_node(&mut self, node: &Node, level: u8, corner: Point) {
        let squares = node.bounds().map(|bounds| bounds.moved(corner).in_dots(self.level));
        let Some(squares) = squares.filter(|squares| squares.overlap(self.squares).is_some()) else { return };
        match node.tile() {
            _ if squares.longer_side() == 1 => self.add(squares.corner(), node.population() as f32),
            Some(tile) => {
                let (side, mut rows) = (1 << self.level, [0; TILE as usize]);
                for (y, word) in (0..tile.planes()).flat_map(|plane| tile.lines_of(plane)) {
                    rows[y as usize] |= word;
                }
                let first = Point::new(corner.x >> self.level, corner.y >> self.level);
                for (y, band) in (0..).zip(rows.chunks(side)) {
                    for x in 0..TILE as usize / side {
                        let in_square =
                            |word: &u64| (word >> (x * side) & (u64::MAX >> (64 - side))).count_ones();
                        self.add(
                            first + Point::new(x as i64, y),
                            band.iter().map(in_square).sum::<u32>() as f32,
                        );
                    }
                }
            }
            None => (0..4).for_each(|i| self.add_node(node.child(i), level - 1, corner + quarter(level, i))),
        }
    }
}
