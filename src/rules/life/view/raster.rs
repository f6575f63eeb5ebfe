//! A window on a pattern, as a grid of bits. From afar, one dot stands for a square of cells.

use serde::{Deserialize, Serialize};

use crate::life::{
    Cells, Point, Rect,
    pattern::{
        node::{Node, quarter},
        tile::{TILE, TILE_LEVEL, span},
    },
};

/// A node's coarse map has 2^this squares a side.
const COARSE: u8 = 3;

/// The part of the plane that is in view, in dots of 2^`shift` cells a side.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sight {
    pub dots: Rect,
    pub shift: u8,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Raster {
    /// What is in view, in dots.
    window: Rect,
    /// A dot is 2^`shift` cells a side.
    shift: u8,
    stride: usize,
    words: Vec<u64>,
}

impl Raster {
    /// Takes time in proportion to the window, however large the pattern is.
    pub fn new(cells: &Cells, window: Rect, shift: u8) -> Self {
        let stride = (window.width() as usize).div_ceil(TILE as usize).max(1);
        let mut raster = Self { window, shift, stride, words: vec![0; stride * window.height() as usize] };
        raster.paint(&cells.root, cells.level, cells.corner());
        raster
    }

    pub fn sight(&self) -> Sight {
        Sight { dots: self.window, shift: self.shift }
    }

    /// Whether the dot is lit, counting from the window's corner.
    pub fn get(&self, Point { x, y }: Point) -> bool {
        Rect::sized(self.window.width(), self.window.height()).contains(Point::new(x, y))
            && (self.words[y as usize * self.stride + (x / TILE) as usize] >> (x % TILE)) & 1 == 1
    }

    pub fn neighbours(&self, dot: Point) -> usize {
        Rect::new(dot, 1, 1).grown(1).points().filter(|&near| near != dot && self.get(near)).count()
    }

    /// The dots that `other`, a raster of the same window, lacks.
    pub fn minus(&self, other: &Self) -> Self {
        self.merged(other, |ours, theirs| ours & !theirs)
    }

    pub fn and(&self, other: &Self) -> Self {
        self.merged(other, |ours, theirs| ours & theirs)
    }

    pub fn or(&self, other: &Self) -> Self {
        self.merged(other, |ours, theirs| ours | theirs)
    }

    fn merged(&self, other: &Self, join: impl Fn(u64, u64) -> u64) -> Self {
        let words = self.words.iter().zip(&other.words).map(|(&ours, &theirs)| join(ours, theirs)).collect();
        Self { words, ..*self }
    }

    pub fn lit(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Visits each level run of lit dots: its start, from the window's corner, and its length.
    pub fn each_run(&self, mut visit: impl FnMut(usize, usize, usize)) {
        for (y, row) in self.words.chunks(self.stride).enumerate() {
            for (column, &word) in row.iter().enumerate() {
                let mut rest = word;
                while rest != 0 {
                    let start = rest.trailing_zeros();
                    let length = (rest >> start).trailing_ones();
                    visit(column * TILE as usize + start as usize, y, length as usize);
                    // Adding the run's lowest bit carries through the run and clears it.
                    rest &= rest.wrapping_add(1 << start);
                }
            }
        }
    }

    /// Sets a square of so many pixels a side for each lit dot, in an image of the window's size.
    pub fn paint_onto(&self, pixels: &mut [[u8; 4]], ink: [u8; 4], side: usize) {
        let (width, height) = (self.window.width() as usize, self.window.height() as usize);
        self.each_run(|x, y, length| {
            for row in y..height.min(y + side) {
                pixels[row * width..][x..width.min(x + length + side - 1)].fill(ink);
            }
        });
    }

    fn paint(&mut self, node: &Node, level: u8, corner: Point) {
        let Some(bounds) = node.bounds().map(|bounds| bounds.moved(corner)) else { return };
        let first = self.dot(bounds.corner());
        let last = self.dot(Point::new(bounds.right - 1, bounds.bottom - 1));
        match node {
            _ if Rect::spanning(first, last).overlap(self.window).is_none() => {}
            _ if first == last => self.light(first, 1),
            _ if (self.shift + 1..=self.shift + COARSE).contains(&level) => {
                for (y, byte) in (0..).zip(node.coarse().to_le_bytes()) {
                    self.light_shrunk(self.dot(corner), y, byte.into(), self.shift + COARSE - level);
                }
            }
            Node::Leaf(tile) => {
                for (y, word) in tile.lines() {
                    self.light_shrunk(self.dot(corner), y, word, self.shift);
                }
            }
            _ => {
                for i in 0..4 {
                    self.paint(node.child(i), level - 1, corner + quarter(level, i));
                }
            }
        }
    }

    fn light_shrunk(&mut self, corner: Point, y: i64, word: u64, shift: u8) {
        let dots = (0..shift).fold(word, |word, _| halved(word));
        if dots != 0 {
            self.light(corner + Point::new(0, y >> shift), dots);
        }
    }

    fn dot(&self, cell: Point) -> Point {
        Point::new(cell.x >> self.shift, cell.y >> self.shift)
    }

    /// Lights up to 64 dots of a row; bit 0 of `dots` is at `start`.
    fn light(&mut self, start: Point, dots: u64) {
        let Point { x, y } = start - self.window.corner();
        if !(0..self.window.height()).contains(&y) {
            return;
        }
        let wide = u128::from(dots & span(-x, self.window.width() - x)) << (x & (TILE - 1));
        let column = x >> TILE_LEVEL;
        for (part, column) in [(wide as u64, column), ((wide >> TILE) as u64, column + 1)] {
            if part != 0 {
                self.words[y as usize * self.stride + column as usize] |= part;
            }
        }
    }
}

/// A bit for each pair of bits, set if either is.
fn halved(word: u64) -> u64 {
    // Groups of so many set bits, with as many clear ones between them.
    let stripes = |length: u32| u64::MAX / ((1 << length) + 1);
    let pairs = (word | word >> 1) & stripes(1);
    [1, 2, 4, 8, 16].into_iter().fold(pairs, |word, gap| (word | word >> gap) & stripes(2 * gap))
}
