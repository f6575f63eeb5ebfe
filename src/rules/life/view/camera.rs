//! Which part of the plane is in view. It stays exact far from the origin, where a float would not.

use crate::life::{PLANE, Point, Rect};

/// Pixels to a cell, from the whole plane in a few hundred pixels to one large cell.
const MIN_SCALE: f64 = 1.0 / (1u64 << 54) as f64;
const MAX_SCALE: f64 = 160.0;
/// Fit leaves a small pattern's cells no larger than this.
const FIT_SCALE: f64 = 64.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Camera {
    /// The cell in the middle of the view, and how far into it the middle is.
    centre: Point,
    within: [f64; 2],
    scale: f64,
    /// In pixels.
    size: [f64; 2],
}

impl Default for Camera {
    fn default() -> Self {
        Self { centre: Point::default(), within: [0.0; 2], scale: 24.0, size: [1.0; 2] }
    }
}

impl Camera {
    pub fn scale(&self) -> f64 {
        self.scale
    }

    pub fn middle(&self) -> [f64; 2] {
        self.size.map(|side| (side / 2.0).floor())
    }

    pub fn resize(&mut self, size: [f64; 2]) {
        self.size = size.map(|side| side.max(1.0));
    }

    /// The cell under a pixel, and how far into it that is.
    fn locate(&self, pixel: [f64; 2]) -> (Point, [f64; 2]) {
        let reach = PLANE.right as f64;
        let cells = [0, 1].map(|axis| {
            (self.within[axis] + (pixel[axis] - self.middle()[axis]) / self.scale).clamp(-reach, reach)
        });
        let [x, y] = cells.map(|cells| cells.floor() as i64);
        (PLANE.nearest(self.centre + Point::new(x, y)), cells.map(|cells| cells - cells.floor()))
    }

    pub fn cell_at(&self, pixel: [f64; 2]) -> Point {
        self.locate(pixel).0
    }

    /// Where a cell's top left corner is drawn.
    pub fn pixel_of(&self, cell: Point) -> [f64; 2] {
        let Point { x, y } = cell - self.centre;
        [0, 1].map(|axis| ([x, y][axis] as f64 - self.within[axis]) * self.scale + self.middle()[axis])
    }

    pub fn view(&self) -> Rect {
        Rect::spanning(self.cell_at([0.0; 2]), self.cell_at(self.size.map(|side| side - 0.5)))
    }

    /// From afar a dot stands for 2^this cells a side, so that it is at least a pixel.
    pub fn shift(&self) -> u8 {
        (0..).find(|&shift| self.scale * (1u64 << shift) as f64 >= 1.0).unwrap_or_default()
    }

    /// Drags the plane by some pixels.
    pub fn pan(&mut self, by: [f64; 2]) {
        (self.centre, self.within) = self.locate([0, 1].map(|axis| self.middle()[axis] - by[axis]));
    }

    /// What lies under the pixel stays there.
    pub fn zoom(&mut self, factor: f64, about: [f64; 2]) {
        let offset = [0, 1].map(|axis| about[axis] - self.middle()[axis]);
        self.pan(offset.map(|pixels| -pixels));
        self.scale = (self.scale * factor).clamp(MIN_SCALE, MAX_SCALE);
        self.pan(offset);
    }

    /// Keeps some of `area` in the middle of the view.
    pub fn confine(&mut self, area: Rect) {
        self.centre = area.nearest(self.centre);
    }

    /// Shows all of `area`. Cells that can be told apart get whole pixels.
    pub fn fit(&mut self, area: Rect) {
        let sides = [area.width(), area.height()];
        let scale = ((self.size[0] - 4.0) / sides[0] as f64).min((self.size[1] - 4.0) / sides[1] as f64);
        self.scale = if scale >= 3.0 { scale.floor().min(FIT_SCALE) } else { scale.max(MIN_SCALE) };
        self.centre = area.centre();
        self.within =
            sides.map(|side| if side % 2 == 1 { (self.scale / 2.0).floor() / self.scale } else { 0.0 });
    }

    /// Pans just enough to show the whole cell.
    pub fn reveal(&mut self, cell: Point) {
        let corner = self.pixel_of(cell);
        self.pan([0, 1].map(|axis| corner[axis].min(self.size[axis] - self.scale).max(0.0) - corner[axis]));
    }
}
