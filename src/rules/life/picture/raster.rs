//! A window on a pattern, as a grid of bits. From afar, one dot stands for a square of cells.

use serde::{Deserialize, Serialize};

use super::density::Density;
use crate::life::{
    Cells, Neighbourhood, Point, Rect, Rule,
    pattern::{BLANK, Node, TILE, TILE_LEVEL, Tile, ones, quarter, span},
};

/// A node's coarse map has 2^this squares a side.
const COARSE: u8 = 3;
/// Dots are shaded if so many words of them are lit nearly throughout.
const SOLID_WORDS: usize = 8;
const SOLID_BITS: u32 = 48;

/// The part of the plane that is in view, in dots of 2^`shift` cells a side.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct ViewArea {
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
    /// A state for each dot: 1 if any of its cells has that, or else one of theirs. It is empty if all dots count as 1,
    /// as they do from afar.
    #[serde(with = "serde_bytes")]
    states: Vec<u8>,
    density: Option<Density>,
}

impl Raster {
    /// Takes time in proportion to the window, however large the pattern is.
    pub fn new(cells: &Cells, window: Rect, shift: u8) -> Self {
        let stride = (window.width() as usize).div_ceil(TILE as usize).max(1);
        let has_states = cells.highest_state() > 1 && shift < COARSE;
        let states = vec![0; if has_states { (window.width() * window.height()) as usize } else { 0 }];
        let mut raster = Self {
            window,
            shift,
            stride,
            words: vec![0; stride * window.height() as usize],
            states,
            density: None,
        };
        raster.paint(&cells.root, cells.level, cells.corner());
        raster
    }

    /// A raster for the screen, which knows how full its dots are wherever they would melt into a patch.
    pub fn shaded(cells: &Cells, window: Rect, shift: u8) -> Self {
        let mut raster = Self::new(cells, window, shift);
        let mut solid = raster.words.iter().filter(|word| word.count_ones() >= SOLID_BITS);
        if shift > 0 && raster.states.is_empty() && solid.nth(SOLID_WORDS - 1).is_some() {
            raster.density = Some(Density::new(cells, window, shift));
        }
        raster
    }

    pub fn view_area(&self) -> ViewArea {
        ViewArea { dots: self.window, shift: self.shift }
    }

    /// Whether the dot is lit, counting from the window's corner.
    pub fn get(&self, Point { x, y }: Point) -> bool {
        Rect::sized(self.window.width(), self.window.height()).contains(Point::new(x, y))
            && (self.words[y as usize * self.stride + (x / TILE) as usize] >> (x % TILE)) & 1 == 1
    }

    pub fn state(&self, dot: Point) -> u8 {
        let is_lit = self.get(dot);
        if is_lit && !self.states.is_empty() {
            self.states[(dot.y * self.window.width() + dot.x) as usize]
        } else {
            is_lit.into()
        }
    }

    pub fn neighbours(&self, dot: Point, neighbourhood: Neighbourhood) -> usize {
        let around = Rect::new(dot, 1, 1).grown(1).points();
        neighbourhood.count(around.fold(0, |cells, near| cells << 1 | usize::from(self.get(near))))
    }

    /// The dots whose states are alive under the rule.
    pub fn alive(self, rule: &Rule) -> Self {
        if self.states.is_empty() {
            return self;
        }
        let mut alive = Self { words: vec![0; self.words.len()], states: Vec::new(), density: None, ..self };
        self.each_run(&mut |start, length, state| {
            if rule.is_alive(state) {
                alive.light(start + self.window.corner(), span(0, length as i64));
            }
        });
        alive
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
        Self { words, states: Vec::new(), density: None, ..*self }
    }

    pub fn lit(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Visits each level run of up to 64 dots in one state: its start, from the window's corner, its length and its state.
    pub fn each_run(&self, visit: &mut dyn FnMut(Point, usize, u8)) {
        for (y, row) in (0..).zip(self.words.chunks(self.stride)) {
            for (column, &word) in (0..).zip(row) {
                let mut rest = word;
                while let Some(x) = ones(rest).next() {
                    let start = Point::new(column * TILE + x, y);
                    let mut length = (rest >> x).trailing_ones() as usize;
                    let mut state = 1;
                    if !self.states.is_empty() {
                        let run = &self.states[(y * self.window.width() + start.x) as usize..];
                        state = run[0];
                        length = run[..length].iter().take_while(|&&other| other == state).count();
                    }
                    visit(start, length, state);
                    rest &= !span(x, x + length as i64);
                }
            }
        }
    }

    /// Sets a square of `side` pixels for each lit dot, in an image of the window's size. `inks` has a colour
    /// for each state from 1, and its last does for the rest.
    pub fn paint_onto(&self, pixels: &mut [[u8; 4]], inks: &[[u8; 4]], side: usize) {
        let (width, height) = (self.window.width() as usize, self.window.height() as usize);
        self.each_run(&mut |start, length, state| {
            let (x, y, ink) =
                (start.x as usize, start.y as usize, inks[usize::from(state).min(inks.len()) - 1]);
            for row in y..height.min(y + side) {
                pixels[row * width..][x..width.min(x + length + side - 1)].fill(ink);
            }
        });
        if let Some(density) = &self.density {
            density.shade(pixels, self.window);
        }
    }

    fn paint(&mut self, node: &Node, level: u8, corner: Point) {
        let Some(bounds) = node.bounds().map(|bounds| bounds.moved(corner)) else { return };
        let first = self.dot(bounds.corner());
        let last = self.dot(Point::new(bounds.right - 1, bounds.bottom - 1));
        match node {
            _ if Rect::spanning(first, last).overlap(self.window).is_none() => {}
            Node::Leaf(tile) if !self.states.is_empty() => self.paint_states(tile, self.dot(corner)),
            _ if first == last && self.states.is_empty() => self.light(first, 1),
            _ if (self.shift + 1..=self.shift + COARSE).contains(&level) => {
                for (y, byte) in (0..).zip(node.coarse().to_le_bytes()) {
                    self.light_shrunk(self.dot(corner), y, byte.into(), self.shift + COARSE - level);
                }
            }
            Node::Leaf(tile) => {
                for (y, word) in tile.lines_of(0) {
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

    fn paint_states(&mut self, tile: &Tile, corner: Point) {
        let Point { x: left, y: top } = corner - self.window.corner();
        let (width, in_view) = (self.window.width(), span(-left, self.window.width() - left));
        let mut painted = BLANK;
        for y in
            ones(tile.occupied).filter(|y| (0..self.window.height()).contains(&(top + (y >> self.shift))))
        {
            let row = y >> self.shift;
            for (state, word) in tile.by_state(y, u64::MAX) {
                let dots = shrunk(word, self.shift)
                    & in_view
                    & if state == 1 { u64::MAX } else { !painted[row as usize] };
                painted[row as usize] |= dots;
                ones(dots).for_each(|x| self.states[((top + row) * width + left + x) as usize] = state);
            }
        }
        for (row, dots) in (0..).zip(painted).filter(|&(_, dots)| dots != 0) {
            self.light(corner + Point::new(0, row), dots);
        }
    }

    fn light_shrunk(&mut self, corner: Point, y: i64, word: u64, shift: u8) {
        let dots = shrunk(word, shift);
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

/// A bit for each 2^`shift` bits, set if any of them is.
fn shrunk(word: u64, shift: u8) -> u64 {
    (0..shift).fold(word, |word, _| halved(word))
}

/// A bit for each pair of bits, set if either is.
fn halved(word: u64) -> u64 {
    // Groups of `length` set bits, with as many clear ones between them.
    let stripes = |length: u32| u64::MAX / ((1 << length) + 1);
    let pairs = (word | word >> 1) & stripes(1);
    [1, 2, 4, 8, 16].into_iter().fold(pairs, |word, gap| (word | word >> gap) & stripes(2 * gap))
}
