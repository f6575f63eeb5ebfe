//! Which part of the plane is in view. It stays exact far from the origin, where a float would not.

use super::Sight;
use crate::life::{PLANE, Point, Rect};

/// Pixels to a cell, from the whole plane in a few hundred pixels to one large cell.
const MIN_SCALE: f64 = 1.0 / (1u64 << 54) as f64;
const MAX_SCALE: f64 = 160.0;
/// Fit leaves a small pattern's cells no larger than this.
const FIT_SCALE: f64 = 64.0;
/// A pattern that is followed leaves this share of the view free, and this share of that on each side of it.
const LEAST_FREE: f64 = 0.2;
const MARGIN: f64 = 0.3;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Camera {
    /// The cell in the middle of the view, and how far into it the middle is.
    centre: Point,
    within: [f64; 2],
    scale: f64,
    /// In pixels.
    size: [f64; 2],
    /// The pixels at the right and at the bottom that buttons lie over.
    covered: [f64; 2],
}

impl Default for Camera {
    fn default() -> Self {
        Self { centre: Point::default(), within: [0.0; 2], scale: 24.0, size: [1.0; 2], covered: [0.0; 2] }
    }
}

impl Camera {
    pub fn scale(&self) -> f64 {
        self.scale
    }

    pub fn middle(&self) -> [f64; 2] {
        self.room().map(|side| (side / 2.0).floor())
    }

    /// The size of the part that nothing lies over.
    fn room(&self) -> [f64; 2] {
        [0, 1].map(|axis| (self.size[axis] - self.covered[axis]).max(1.0))
    }

    pub fn resize(&mut self, size: [f64; 2], covered: [f64; 2]) {
        self.size = size.map(|side| side.max(1.0));
        self.covered = covered;
    }

    /// Looks where `other` does, whatever its size.
    pub(super) fn look_as(&mut self, other: Self) {
        *self = Self { size: self.size, covered: self.covered, ..other };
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

    /// As much of `area` as is in view.
    pub fn sight(&self, area: Rect) -> Sight {
        let shift = self.shift();
        Sight { dots: self.view().overlap(area).unwrap_or_default().in_dots(shift), shift }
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
        let scale = ((self.room()[0] - 4.0) / sides[0] as f64).min((self.room()[1] - 4.0) / sides[1] as f64);
        self.scale = if scale >= 3.0 { scale.floor().min(FIT_SCALE) } else { scale.max(MIN_SCALE) };
        self.centre = area.centre();
        self.within =
            sides.map(|side| if side % 2 == 1 { (self.scale / 2.0).floor() / self.scale } else { 0.0 });
    }

    /// Shows `area` with room to grow.
    pub fn frame(&mut self, area: Rect) {
        self.fit(area.grown((area.longer_side() / 4).clamp(8, PLANE.right / 4)));
    }

    /// Pans just enough to show the whole cell.
    pub fn reveal(&mut self, cell: Point) {
        self.bring_in(Rect::new(cell, 1, 1), [0.0; 2]);
    }

    /// Pans as little as will keep `area` away from the edges, and zooms out when no panning will.
    pub(super) fn pursue(&mut self, area: Rect) {
        let free = [0, 1].map(|axis| self.room()[axis] - self.extent(area)[axis]);
        if (0..2).any(|axis| free[axis] < self.room()[axis] * LEAST_FREE) {
            self.frame(area);
        } else {
            self.bring_in(area, free.map(|pixels| (pixels * MARGIN).floor()));
        }
    }

    /// In pixels.
    fn extent(&self, area: Rect) -> [f64; 2] {
        [area.width(), area.height()].map(|side| side as f64 * self.scale)
    }

    fn bring_in(&mut self, area: Rect, margins: [f64; 2]) {
        let corner = self.pixel_of(area.corner());
        let last = |axis: usize| self.room()[axis] - margins[axis] - self.extent(area)[axis];
        let by = [0, 1].map(|axis| corner[axis].min(last(axis)).max(margins[axis]) - corner[axis]);
        if by != [0.0; 2] {
            self.pan(by);
        }
    }
}
