//! What is in view, worked out once for each change: the window, and the shapes of the cells in it.

use std::fmt::Write;

use kletka::life::{Camera, Game, Point, Raster, Rect, Shade, Sight, shades};

/// SVG draws up to about 128 cells a side; beyond that a canvas is faster.
const MAX_SVG_CELLS: i64 = 18_000;
/// Pixels to a cell at which a digit can be read.
pub const READABLE: f64 = 14.0;
/// Where fewer than one dot in so many is lit, each is drawn at least so many pixels wide.
const SPARSE: i64 = 50;
const BOLD: f64 = 2.0;

/// The part of the board that is in view, counted in dots of 2^`shift` cells a side.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Window {
    pub dots: Rect,
    pub shift: u8,
    /// Where its corner is drawn, and the pixels to a dot.
    pub corner: [f64; 2],
    pub scale: f64,
}

impl Window {
    pub fn new(camera: &Camera, Sight { dots, shift }: Sight) -> Self {
        let corner = camera.pixel_of(Point::new(dots.left << shift, dots.top << shift));
        Self { dots, shift, corner, scale: camera.scale() * (1u64 << shift) as f64 }
    }

    pub fn needs_canvas(self) -> bool {
        self.shift > 0 || self.dots.width() * self.dots.height() > MAX_SVG_CELLS
    }

    pub fn is_readable(self) -> bool {
        self.scale >= READABLE
    }

    /// How many dots a side each lit one is drawn as. Tiny dots that are few would hardly be seen.
    pub fn boldness(self, lit: usize) -> usize {
        let is_sparse = lit as i64 * SPARSE < self.dots.width() * self.dots.height();
        if is_sparse { (BOLD / self.scale).ceil() as usize } else { 1 }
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
pub const INKS: [(Shade, &str, [u8; 4]); 12] = [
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
    (Shade::States, "states", [46, 160, 78, 255]),
];

/// The dots of each of the [`INKS`], where there are any to draw.
pub fn rasters(game: &Game, window: Window) -> [Option<Raster>; INKS.len()] {
    let mut rasters = <[_; INKS.len()]>::default();
    for (shade, raster) in shades(game, window.dots, window.shift) {
        rasters[shade as usize] = Some(raster);
    }
    rasters
}

/// One box for each run of cells, moved by `offset`.
pub fn path(raster: &Raster, offset: Point) -> String {
    let mut path = String::new();
    raster.each_run(&mut |Point { x, y }, length, _| {
        let _ = write!(
            path,
            "M{} {}h{length}v1h-{length}z",
            x as i32 + offset.x as i32,
            y as i32 + offset.y as i32
        );
    });
    path
}

/// Digits with a place for each, as an SVG `<text>` takes them. Chromium ignores a list that starts with a space.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Digits {
    pub text: String,
    pub xs: String,
    pub ys: String,
}

/// Each cell's count of live neighbours: the zeros, and the rest.
pub fn neighbour_counts(game: &Game, window: Window) -> [Digits; 2] {
    let mut digits = <[Digits; 2]>::default();
    if game.settings().neighbours && game.battle().is_none() && window.is_readable() {
        let raster = Raster::new(&game.board().unrolled(window.dots.grown(1)), window.dots.grown(1), 0)
            .alive(&game.board().rule);
        for dot in Rect::sized(window.dots.width(), window.dots.height()).points() {
            let count = raster.neighbours(dot + Point::new(1, 1), game.board().rule.neighbourhood());
            let Digits { text, xs, ys } = &mut digits[count.min(1)];
            text.push(char::from(b'0' + count as u8));
            let _ = write!(xs, "{} ", dot.x * 20 + 10);
            let _ = write!(ys, "{} ", dot.y * 20 + 14);
        }
    }
    digits
}

#[cfg(test)]
mod tests {
    use super::INKS;

    #[test]
    fn the_inks_are_in_the_order_of_the_shades() {
        assert!(INKS.iter().enumerate().all(|(place, (shade, ..))| *shade as usize == place));
    }
}
