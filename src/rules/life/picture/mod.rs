//! Draws a pattern: as dots for a screen, as a PNG, or one period of it as a GIF that loops.

mod animation;
mod density;
mod overlay;
mod pixel_grid;
mod raster;

use serde::{Deserialize, Serialize};

use self::{animation::Animation, pixel_grid::PixelGrid};
pub use self::{
    animation::Undrawable,
    overlay::{Lettering, Overlay},
    pixel_grid::PALETTE,
    raster::{Raster, ViewArea},
};
use super::{Board, Point, Rect, Rule};

/// The longest side of each kind of picture, in pixels.
const PNG_SIDE: i64 = 2048;
const GIF_SIDE: i64 = 640;
/// The frames of a long period are made smaller, to keep within this many pixels in all.
const GIF_PIXELS: u64 = 64 << 20;
/// In hundredths of a second: a period takes about this long, within these bounds for a frame.
const LAP_TIME: u64 = 100;
const FRAME_TIMES: [u64; 2] = [4, 40];
/// Finding the period counts as this many percent of the work on a GIF, and drawing its frames as the rest.
const SEARCH_PERCENT: u64 = 50;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Picture {
    Png,
    Gif,
}

impl Picture {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Gif => "gif",
        }
    }

    /// While a GIF is made, `report` is told how many percent are done.
    pub fn draw(
        self,
        board: &Board,
        overlay: &Overlay,
        report: &mut dyn FnMut(u64),
    ) -> Result<Vec<u8>, Undrawable> {
        let bounds = board.cells.bounds().ok_or(Undrawable::Empty)?;
        Ok(match self {
            Self::Png => png(board, bounds.grown(1), overlay).expect("memory takes any image"),
            Self::Gif => {
                let animation = Animation::of(board, &mut |percent| report(percent * SEARCH_PERCENT / 100))?;
                gif(&animation, overlay, report).expect("memory takes any image")
            }
        })
    }
}

/// A grid that holds `area` and the overlay.
fn grid_for(area: Rect, longest_side: i64, rule: &Rule, overlay: &Overlay) -> PixelGrid {
    let grid_of = |area| PixelGrid::new(area, longest_side, rule);
    let mut grid = grid_of(overlay.widen(area, grid_of));
    if !overlay.is_blank() {
        grid.add_ink();
    }
    grid
}

fn png(board: &Board, area: Rect, overlay: &Overlay) -> Result<Vec<u8>, png::EncodingError> {
    let grid = grid_for(area, PNG_SIDE, &board.rule, overlay);
    let [width, height] = grid.size();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width.into(), height.into());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(grid.palette());
    if !overlay.comments.is_empty() {
        encoder.add_itxt_chunk("Comment".to_owned(), overlay.comments.clone())?;
    }
    let mut writer = encoder.write_header()?;
    let mut pixels = grid.pixels(&board.cells, Point::default());
    overlay.paint(&grid, &mut pixels);
    writer.write_image_data(&pixels)?;
    writer.finish()?;
    Ok(bytes)
}

/// The picture moves evenly with a spaceship, so that the last frame leads into the first.
fn gif(
    animation: &Animation,
    overlay: &Overlay,
    report: &mut dyn FnMut(u64),
) -> Result<Vec<u8>, gif::EncodingError> {
    let area = animation.area.union(animation.area.moved(Point::default() - animation.shift));
    let longest_side = ((GIF_PIXELS / animation.period).isqrt() as i64).min(GIF_SIDE);
    let grid = grid_for(area, longest_side, &animation.start.rule, overlay);
    let [width, height] = grid.size();
    let delay = (LAP_TIME / animation.period).clamp(FRAME_TIMES[0], FRAME_TIMES[1]) as u16;
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, grid.palette())?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    if !overlay.comments.is_empty() {
        encoder.write_raw_extension(gif::Extension::Comment.into(), &[overlay.comments.as_bytes()])?;
    }
    for (phase, cells) in (0..).zip(animation.phases()) {
        report(SEARCH_PERCENT + (100 - SEARCH_PERCENT) * phase / animation.period);
        let mut pixels = grid.pixels(&cells, grid.part_of_the_way(animation.shift, phase, animation.period));
        overlay.paint(&grid, &mut pixels);
        let buffer = pixels.into();
        encoder.write_frame(&gif::Frame { width, height, delay, buffer, ..gif::Frame::default() })?;
    }
    encoder.into_inner()
}
