//! Labels and arrows in a picture.

use serde::{Deserialize, Serialize};

use super::pixel_grid::PixelGrid;
use crate::life::{Point, Rect};

/// The length of an arrow's barbs, in pixels.
const BARB: f64 = 12.0;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overlay {
    pub labels: Vec<Lettering>,
    /// The cells of each arrow's tail and head.
    pub arrows: Vec<[Point; 2]>,
    /// The pattern's comments, commands and all, which the picture carries unseen.
    pub comments: String,
}

/// A label that the page has drawn, since only the browser has fonts.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lettering {
    /// The cell under its middle.
    pub cell: Point,
    pub width: u16,
    /// Whether each pixel is inked, row by row.
    pub inked: Vec<bool>,
}

impl Lettering {
    fn frame(&self) -> Rect {
        Rect::sized(self.width.into(), (self.inked.len() / usize::from(self.width.max(1))) as i64)
    }
}

impl Overlay {
    pub(super) fn is_blank(&self) -> bool {
        self.labels.is_empty() && self.arrows.is_empty()
    }

    /// `area` with room for everything, when it is drawn as `grid_of` would.
    pub(super) fn widen(&self, area: Rect, grid_of: impl Fn(Rect) -> PixelGrid) -> Rect {
        let ends = self.arrows.iter().flatten().map(|&end| Rect::new(end, 1, 1).grown(1));
        let area =
            ends.chain(self.labels.iter().map(|label| Rect::new(label.cell, 1, 1))).fold(area, Rect::union);
        let grid = grid_of(area);
        let covered = |label: &Lettering| {
            let [across, down] =
                [label.frame().width(), label.frame().height()].map(|side| grid.cells_in(side / 2));
            Rect::spanning(label.cell - Point::new(across, down), label.cell + Point::new(across, down))
        };
        self.labels.iter().map(covered).fold(area, Rect::union)
    }

    pub(super) fn paint(&self, grid: &PixelGrid, pixels: &mut [u8]) {
        let [width, height] = grid.size().map(i64::from);
        let (ink, paper) = grid.ink_and_paper();
        let mut set = |pixel: Point, colour| {
            if Rect::sized(width, height).contains(pixel) {
                pixels[(pixel.y * width + pixel.x) as usize] = colour;
            }
        };
        for ends in &self.arrows {
            let [tail, head] = ends.map(|cell| grid.middle_of(cell));
            let back = ((tail.y - head.y) as f64).atan2((tail.x - head.x) as f64);
            let barb = |turn: f64| {
                head + Point::new((BARB * (back + turn).cos()) as i64, (BARB * (back + turn).sin()) as i64)
            };
            for pixel in [tail, barb(0.5), barb(-0.5)].into_iter().flat_map(|end| end.line_to(head)) {
                Rect::new(pixel, 2, 2).points().for_each(|pixel| set(pixel, ink));
            }
        }
        for label in &self.labels {
            let frame = label.frame().moved(grid.middle_of(label.cell) - label.frame().centre());
            for (pixel, &is_inked) in frame.points().zip(&label.inked) {
                set(pixel, if is_inked { ink } else { paper });
            }
        }
    }
}
