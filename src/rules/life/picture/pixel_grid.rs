//! Turns cells into the pixels of a picture: squares, or hexagons in slanted rows as the board shows them.

use super::raster::Raster;
use crate::life::{Cells, Colour, Neighbourhood, Point, Rect, Rule};

/// A dead cell and a live one, unless the rule has colours of its own, and the paper between cells.
pub const PALETTE: [Colour; 3] = [[226, 224, 217], [23, 128, 58], [251, 246, 233]];

/// The colour of labels and arrows.
const INK: Colour = [31, 63, 158];

/// In pixels: the largest cell, and the least that has a line round it.
const LARGEST_CELL: i64 = 24;
const RULED_CELL: i64 = 5;

/// What a picture shows: dots of 2^`shift` cells a side, each of `scale` pixels a side.
pub struct PixelGrid {
    dots: Rect,
    shift: u8,
    scale: i64,
    /// Whether each row lies half a dot to the left of the one above it.
    has_hexagons: bool,
    /// A colour for each state, and then the paper's, unless the states take all that a picture can have.
    palette: Vec<Colour>,
    paper: Option<u8>,
    ink: Option<u8>,
}

impl PixelGrid {
    pub fn new(area: Rect, longest_side: i64, rule: &Rule) -> Self {
        let has_hexagons = rule.neighbourhood() == Neighbourhood::Hexagonal;
        let longer_side = |shift| extent(area.in_dots(shift), has_hexagons).longer_side();
        let shift = (0..).find(|&shift| longer_side(shift) <= longest_side).unwrap_or_default();
        let scale = (longest_side / longer_side(shift)).min(LARGEST_CELL);
        let colour = |state: u8| {
            rule.colour(state).filter(|_| rule.has_colours()).unwrap_or(PALETTE[usize::from(state.min(1))])
        };
        let mut palette: Vec<_> = (0..=u8::MAX).take(rule.states().into()).map(colour).collect();
        let paper = u8::try_from(palette.len()).ok();
        palette.extend(paper.map(|_| PALETTE[2]));
        Self { dots: area.in_dots(shift), shift, scale, has_hexagons, palette, paper, ink: None }
    }

    /// Adds the colour of labels and arrows, if the palette has room for it.
    pub fn add_ink(&mut self) {
        self.ink = u8::try_from(self.palette.len()).ok();
        self.palette.extend(self.ink.map(|_| INK));
    }

    /// A palette that is full has labels drawn as cells are.
    pub fn ink_and_paper(&self) -> (u8, u8) {
        self.ink.zip(self.paper).unwrap_or((1, 0))
    }

    /// How many cells it takes to cover so many pixels.
    pub fn cells_in(&self, pixels: i64) -> i64 {
        (pixels / self.scale + 1) << self.shift
    }

    /// The pixel in the middle of a cell.
    pub fn middle_of(&self, cell: Point) -> Point {
        let Point { x, y } = Rect::new(cell, 1, 1).in_dots(self.shift).corner() - self.dots.corner();
        let slant = if self.has_hexagons { (2 * (self.dots.height() - y) - 1) * self.scale / 4 } else { 0 };
        Point::new(x * self.scale + self.scale / 2 + slant, y * self.scale + self.scale / 2)
    }

    pub fn palette(&self) -> &[u8] {
        self.palette.as_flattened()
    }

    pub fn size(&self) -> [u16; 2] {
        let extent = extent(self.dots, self.has_hexagons);
        [extent.width(), extent.height()].map(|side| (side * self.scale) as u16)
    }

    /// How many pixels a pattern has moved after `done` of the `all` generations in which it goes `way` cells.
    pub fn part_of_the_way(&self, way: Point, done: u64, all: u64) -> Point {
        let pixels =
            |half_cells: i64| (half_cells * self.scale * done as i64 / (2 * all as i64)) >> self.shift;
        Point::new(pixels(2 * way.x - if self.has_hexagons { way.y } else { 0 }), pixels(2 * way.y))
    }

    /// An index into the palette for each pixel, when the picture has been moved by `offset` pixels.
    pub fn pixels(&self, cells: &Cells, offset: Point) -> Vec<u8> {
        let [width, height] = self.size();
        let pixels = Rect::new(offset, width.into(), height.into());
        let [first, last] = [offset, Point::new(pixels.right, pixels.bottom)]
            .map(|corner| Rect::new(self.dot_at(corner), 1, 1));
        let window = first.union(last).grown(2);
        let raster = Raster::new(cells, window.moved(self.dots.corner()), self.shift);
        let colour = |pixel| match self.paper {
            Some(paper) if self.is_on_a_line(pixel) => paper,
            _ => raster.state(self.dot_at(pixel) - window.corner()),
        };
        pixels.points().map(colour).collect()
    }

    fn is_on_a_line(&self, pixel: Point) -> bool {
        let borders_on = |step| self.dot_at(pixel - step) != self.dot_at(pixel);
        match self.has_hexagons {
            _ if self.scale < RULED_CELL => false,
            true => borders_on(Point::new(1, 0)) || borders_on(Point::new(0, 1)),
            false => pixel.x % self.scale == 0 || pixel.y % self.scale == 0,
        }
    }

    /// The dot under the middle of a pixel, counted from the corner of `dots`.
    fn dot_at(&self, pixel: Point) -> Point {
        if !self.has_hexagons {
            return Point::new(pixel.x.div_euclid(self.scale), pixel.y.div_euclid(self.scale));
        }
        // The unit here is a quarter of a pixel, in which all the halves below are whole numbers.
        let side = 4 * self.scale;
        let y = 4 * pixel.y + 2;
        let x = 4 * pixel.x + 2 + (y - side * self.dots.height()) / 2;
        let dot = Point::new(x.div_euclid(side), y.div_euclid(side));
        // A hexagon reaches a little way into the rows above and below its own. Small ones are left as rhombuses.
        let [x, y] = [x, y].map(|at| at.rem_euclid(side) - side / 2);
        let (across, down) = (2 * x - y, 2 * y - x);
        match across.abs().max(down.abs()) {
            beyond if beyond <= side || self.scale < RULED_CELL => dot,
            beyond if beyond == across.abs() => dot + Point::new(across.signum(), 0),
            _ => dot + Point::new(0, down.signum()),
        }
    }
}

/// The size of the picture of `dots`, in dots. Slanted rows need more width.
fn extent(dots: Rect, has_hexagons: bool) -> Rect {
    Rect::sized(dots.width() + if has_hexagons { (dots.height() + 1) / 2 } else { 0 }, dots.height())
}
