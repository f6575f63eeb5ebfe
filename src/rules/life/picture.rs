//! A pattern as a PNG, or one period of it as a GIF that loops.

use serde::{Deserialize, Serialize};

use super::{Board, Cells, Colour, Point, Raster, Rect, Rule, identify::Lap};

/// A dead cell and a live one, unless the rule has colours of its own, and the paper between cells.
pub const PALETTE: [Colour; 3] = [[226, 224, 217], [23, 128, 58], [251, 246, 233]];

/// In pixels: the longest side of each kind of picture, the largest cell, and the least that has a line round it.
const PNG_SIDE: i64 = 2048;
const GIF_SIDE: i64 = 640;
const LARGEST_CELL: i64 = 24;
const RULED_CELL: i64 = 5;
/// The frames of a long period are made smaller, to keep within this many pixels in all.
const GIF_PIXELS: i64 = 64 << 20;
/// In hundredths of a second: a period takes about this long, within these bounds for a frame.
const LAP_TIME: usize = 100;
const FRAME_TIMES: [usize; 2] = [4, 40];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Picture {
    Png,
    Gif,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Undrawable {
    Empty,
    /// A GIF needs a period.
    NoPeriod,
}

impl Picture {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Gif => "gif",
        }
    }

    pub fn draw(self, board: &Board) -> Result<Vec<u8>, Undrawable> {
        let bounds = board.cells.bounds().ok_or(Undrawable::Empty)?;
        Ok(match self {
            Self::Png => png(board, bounds.grown(1)).expect("memory takes any image"),
            Self::Gif => gif(&Lap::of(board).ok_or(Undrawable::NoPeriod)?, &board.rule)
                .expect("memory takes any image"),
        })
    }
}

fn png(board: &Board, area: Rect) -> Result<Vec<u8>, png::EncodingError> {
    let page = Page::new(area, PNG_SIDE, &board.rule);
    let [width, height] = page.size();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width.into(), height.into());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(page.palette.as_flattened());
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&page.pixels(&board.cells, Point::default()))?;
    writer.finish()?;
    Ok(bytes)
}

/// The picture moves evenly with a spaceship, so that the last frame leads into the first.
fn gif(lap: &Lap, rule: &Rule) -> Result<Vec<u8>, gif::EncodingError> {
    let period = lap.phases.len();
    let area = lap.area.union(lap.area.moved(Point::default() - lap.shift));
    let page = Page::new(area, (GIF_PIXELS / period as i64).isqrt().min(GIF_SIDE), rule);
    let [width, height] = page.size();
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, page.palette.as_flattened())?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    for (cells, phase) in lap.phases.iter().zip(0..) {
        let moved = |shift: i64| (shift * page.scale * phase / period as i64) >> page.shift;
        let buffer = page.pixels(cells, Point::new(moved(lap.shift.x), moved(lap.shift.y))).into();
        let delay = (LAP_TIME / period).clamp(FRAME_TIMES[0], FRAME_TIMES[1]) as u16;
        encoder.write_frame(&gif::Frame { width, height, delay, buffer, ..gif::Frame::default() })?;
    }
    encoder.into_inner()
}

/// What a picture shows: dots of 2^`shift` cells a side, each of `scale` pixels a side.
struct Page {
    dots: Rect,
    shift: u8,
    scale: i64,
    /// A colour for each state, and then the paper's, unless the states take all that a picture can have.
    palette: Vec<Colour>,
    paper: Option<u8>,
}

impl Page {
    fn new(area: Rect, longest_side: i64, rule: &Rule) -> Self {
        let shift = area.shift_to_fit(longest_side);
        let dots = area.in_dots(shift);
        let colour = |state: u8| {
            rule.colour(state).filter(|_| rule.has_colours()).unwrap_or(PALETTE[usize::from(state.min(1))])
        };
        let mut palette: Vec<_> = (0..=u8::MAX).take(rule.states().into()).map(colour).collect();
        let paper = u8::try_from(palette.len()).ok();
        palette.extend(paper.map(|_| PALETTE[2]));
        Self { dots, shift, scale: (longest_side / dots.longer_side()).min(LARGEST_CELL), palette, paper }
    }

    fn size(&self) -> [u16; 2] {
        [self.dots.width(), self.dots.height()].map(|side| (side * self.scale) as u16)
    }

    /// A colour of the palette for each pixel, when the page has been moved by `offset` pixels.
    fn pixels(&self, cells: &Cells, offset: Point) -> Vec<u8> {
        let dot = |pixel: Point| Point::new(pixel.x.div_euclid(self.scale), pixel.y.div_euclid(self.scale));
        let window =
            Rect::new(self.dots.corner() + dot(offset), self.dots.width() + 1, self.dots.height() + 1);
        let raster = Raster::new(cells, window, self.shift);
        let is_ruled = |pixel: Point| {
            self.scale >= RULED_CELL && (pixel.x % self.scale == 0 || pixel.y % self.scale == 0)
        };
        let colour = |pixel| {
            self.paper.filter(|_| is_ruled(pixel)).unwrap_or_else(|| raster.state(dot(pixel) - dot(offset)))
        };
        let [width, height] = self.size();
        Rect::new(offset, width.into(), height.into()).points().map(colour).collect()
    }
}
