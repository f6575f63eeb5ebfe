//! What is in view, worked out once for each change: the window, and the shapes of the cells in it.

use std::fmt::Write;

use kletka::life::{Camera, Colour, GameState, Point, Raster, Rect, Shade, ViewArea, shades};

use crate::browser::css;

/// SVG draws up to about 128 cells a side; beyond that a canvas is faster.
const MAX_SVG_CELLS: i64 = 18_000;
/// Pixels to a cell at which a digit can be read.
pub const READABLE: f64 = 14.0;
/// Where fewer than one dot in so many is lit, each is drawn at least so many pixels wide.
const SPARSE: i64 = 50;
const BOLD: f64 = 2.0;
/// Pixels to a cell from which each is drawn on its own.
const DETAILED: f64 = 9.0;
/// Smaller hexagons keep their shape while there are no more than so many.
const MAX_SMALL_HEXAGONS: i64 = 6000;

/// The path around a cell, from its corner. Without a shape, a run of cells is one box.
pub type Shape = Option<&'static str>;
const SQUARE: &str = "m.08 .08h.84v.84h-.84z";
/// The hexagon is regular once it has been slanted.
const HEXAGON: &str = "m.8 1.1l.3-.3-.3-.6-.6-.3-.3 .3 .3 .6z";

/// The part of the board that is in view, counted in dots of 2^`shift` cells a side.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Window {
    pub dots: Rect,
    pub shift: u8,
    /// Where the window's corner is drawn, and the pixels to a dot.
    pub corner: [f64; 2],
    pub scale: f64,
    /// The camera's slant.
    pub slant: f64,
}

impl Window {
    pub fn new(camera: &Camera, ViewArea { dots, shift }: ViewArea) -> Self {
        let corner = camera.pixel_of(Point::new(dots.left << shift, dots.top << shift));
        Self { dots, shift, corner, scale: camera.scale() * (1u64 << shift) as f64, slant: camera.slant() }
    }

    /// From dots to pixels. `unit` is empty for SVG.
    pub fn transform(self, unit: &str) -> String {
        css::transform(self.corner, unit, self.scale)
            + if self.slant > 0.0 { " matrix(1,0,-.5,1,0,0)" } else { "" }
    }

    pub fn is_detailed(self) -> bool {
        self.shift == 0 && self.scale >= DETAILED
    }

    /// How a cell is outlined. A cell that `has_a_picture` gets its shape from the picture.
    pub fn shape(self, has_a_picture: bool) -> Shape {
        let has_few = self.shift == 0 && self.dots.width() * self.dots.height() <= MAX_SMALL_HEXAGONS;
        if self.slant > 0.0 {
            (self.is_detailed() || has_few).then_some(HEXAGON)
        } else {
            (self.is_detailed() && !has_a_picture).then_some(SQUARE)
        }
    }

    pub fn needs_canvas(self) -> bool {
        self.shift > 0 || self.dots.width() * self.dots.height() > MAX_SVG_CELLS
    }

    pub fn is_readable(self) -> bool {
        self.scale >= READABLE
    }

    /// How many dots a side each lit dot is drawn as. Tiny dots that are few would hardly be seen.
    pub fn boldness(self, lit: usize) -> usize {
        let is_sparse = lit as i64 * SPARSE < self.dots.width() * self.dots.height();
        if is_sparse { (BOLD / self.scale).ceil() as usize } else { 1 }
    }

    /// A path around one cell.
    pub fn ring(self, cell: Point) -> String {
        let Point { x, y } = cell - self.dots.corner();
        match self.shape(true) {
            Some(shape) if self.dots.contains(cell) => format!("M{x} {y}{shape}"),
            _ => self.outline(Rect::new(cell, 1, 1)),
        }
    }

    /// A path around all that a ship's frame sweeps on its way out of the window, given its shift in a period.
    pub fn lane(self, frame: Rect, shift: Point) -> String {
        let frame = frame.in_dots(self.shift).moved(Point::default() - self.dots.corner());
        let corners = [frame.left, frame.right].map(|x| [frame.top, frame.bottom].map(|y| Point::new(x, y)));
        let mut corners = corners.concat();
        corners.sort_by_key(|corner| corner.x * shift.y - corner.y * shift.x);
        let far = shift * (2 * self.dots.longer_side());
        let side = |from: Point, by: Point| format!("{} {}l{} {}", from.x, from.y, by.x, by.y);
        format!("M{}L{}", side(corners[0], far), side(corners[3] + far, far * -1))
    }

    /// A path around `cells`, counted from the window's corner. What lies far out of view is cut short.
    pub fn outline(self, cells: Rect) -> String {
        let dots = cells.in_dots(self.shift).overlap(self.dots.grown(4000)).unwrap_or_default();
        let Point { x, y } = dots.corner() - self.dots.corner();
        format!("M{x} {y}h{}v{}h-{0}z", dots.width(), dots.height())
    }
}

/// Each shade in the order of drawing, with the class of its path and its colour on the canvas. The colours stand out
/// from the dead cells of both themes.
pub const INKS: [(Shade, &str, [u8; 4]); 11] = [
    (Shade::FaintTrail, "faint-trail", [120, 110, 220, 40]),
    (Shade::Trail, "trail", [120, 110, 220, 85]),
    (Shade::FreshTrail, "fresh-trail", [120, 110, 220, 140]),
    (Shade::Alive, "alive", [46, 160, 78, 255]),
    (Shade::Newborn, "newborn", [235, 110, 30, 255]),
    (Shade::Young, "young", [196, 160, 16, 255]),
    (Shade::Old, "old", [20, 134, 170, 255]),
    (Shade::Born, "born", [52, 130, 240, 255]),
    (Shade::Died, "died", [226, 96, 64, 255]),
    (Shade::White, "white", [255; 4]),
    (Shade::Black, "black", [20, 22, 28, 255]),
];

/// What there is to draw: the dots of each of the [`INKS`], and those that are drawn by their states.
pub fn rasters(game: &GameState, window: Window) -> ([Option<Raster>; INKS.len()], Option<Raster>) {
    let (mut inked, mut by_state) = (<[Option<Raster>; INKS.len()]>::default(), None);
    for (shade, raster) in shades(game, window.dots, window.shift) {
        match INKS.iter().position(|ink| ink.0 == shade) {
            Some(index) => inked[index] = Some(raster),
            None => by_state = Some(raster),
        }
    }
    (inked, by_state)
}

pub fn colour([red, green, blue]: Colour) -> String {
    format!("rgb({red},{green},{blue})")
}

fn add_run(path: &mut String, Point { x, y }: Point, length: usize, shape: Shape) {
    let (x, y) = (x as i32, y as i32);
    let _ = match shape {
        Some(shape) => (x..x + length as i32).try_for_each(|x| write!(path, "M{x} {y}{shape}")),
        None => write!(path, "M{x} {y}h{length}v1h-{length}z"),
    };
}

/// The outline of the lit dots, moved by `offset`.
pub fn path(raster: &Raster, offset: Point, shape: Shape) -> String {
    let mut path = String::new();
    raster.each_run(&mut |start, length, _| add_run(&mut path, start + offset, length, shape));
    path
}

/// Each state that is among the dots, with its outline.
pub fn paths_by_state(raster: &Raster, shape: Shape) -> Vec<(u8, String)> {
    let mut paths = vec![String::new(); 256];
    raster
        .each_run(&mut |start, length, state| add_run(&mut paths[usize::from(state)], start, length, shape));
    (0..=u8::MAX).zip(paths).filter(|(_, path)| !path.is_empty()).collect()
}

/// Digits with a place for each, as an SVG `<text>` takes them. Chromium ignores a list that starts with a space.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Digits {
    pub text: String,
    pub xs: String,
    pub ys: String,
}

/// Each cell's count of live neighbours: the zeros, and the rest.
pub fn neighbour_counts(game: &GameState, window: Window) -> [Digits; 2] {
    let mut digits = <[Digits; 2]>::default();
    if game.settings().neighbours
        && game.battle().is_none()
        && game.rule().range() == 1
        && window.is_readable()
        && let Some(board) = game.board_on_show()
    {
        let raster =
            Raster::new(&board.unrolled(window.dots.grown(1)), window.dots.grown(1), 0).alive(game.rule());
        for dot in Rect::sized(window.dots.width(), window.dots.height()).points() {
            let count = raster.neighbours(dot + Point::new(1, 1), game.rule().neighbourhood());
            let Digits { text, xs, ys } = &mut digits[count.min(1)];
            text.push(char::from(b'0' + count as u8));
            let _ = write!(xs, "{} ", dot.x * 20 + 10 - (window.slant * (dot.y * 20 + 10) as f64) as i64);
            let _ = write!(ys, "{} ", dot.y * 20 + 14);
        }
    }
    digits
}
