//! Which part of the plane is in view. The camera stays exact far from the origin, where a float would not.

use crate::life::{PLANE, Point, Rect, ViewArea, caption::Fraction};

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
    /// The size of the view in pixels.
    size: [f64; 2],
    /// The pixels at the right and at the bottom that buttons lie over.
    covered: [f64; 2],
    /// How far each row is drawn to the left of the one above it, in cells: a half for hexagons, and otherwise nothing.
    slant: f64,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            centre: Point::default(),
            within: [0.0; 2],
            scale: 24.0,
            size: [1.0; 2],
            covered: [0.0; 2],
            slant: 0.0,
        }
    }
}

impl Camera {
    pub fn scale(&self) -> f64 {
        self.scale
    }

    pub fn slant(&self) -> f64 {
        self.slant
    }

    pub fn show_hexagons(&mut self, hexagons: bool) {
        self.slant = if hexagons { 0.5 } else { 0.0 };
    }

    pub fn middle(&self) -> [f64; 2] {
        self.room().map(|side| (side / 2.0).floor())
    }

    /// The size of the part that nothing lies over.
    pub(in crate::life) fn room(&self) -> [f64; 2] {
        [0, 1].map(|axis| (self.size[axis] - self.covered[axis]).max(1.0))
    }

    pub fn resize(&mut self, size: [f64; 2], covered: [f64; 2]) {
        self.size = size.map(|side| side.max(1.0));
        self.covered = covered;
    }

    /// Looks where `other` does, whatever its size.
    pub(in crate::life) fn look_as(&mut self, other: Self) {
        *self = Self { size: self.size, covered: self.covered, slant: self.slant, ..other };
    }

    /// The cell under a pixel, and how far into it that is.
    fn locate(&self, pixel: [f64; 2]) -> (Point, [f64; 2]) {
        let reach = PLANE.right as f64;
        let [across, down] = [0, 1].map(|axis| (pixel[axis] - self.middle()[axis]) / self.scale);
        let cells = [self.within[0] + across + self.slant * down, self.within[1] + down]
            .map(|at| at.clamp(-reach, reach));
        let [x, y] = cells.map(|cells| cells.floor() as i64);
        (PLANE.nearest(self.centre + Point::new(x, y)), cells.map(|cells| cells - cells.floor()))
    }

    pub fn cell_at(&self, pixel: [f64; 2]) -> Point {
        let (cell, within) = self.locate(pixel);
        // A hexagon reaches a little way into the rows above and below its own.
        let [x, y] = within.map(|at| at - 0.5);
        let (across, down) = (2.0 * x - y, 2.0 * y - x);
        PLANE.nearest(match across.abs().max(down.abs()) {
            beyond if self.slant == 0.0 || beyond <= 1.0 => cell,
            beyond if beyond == across.abs() => cell + Point::new(across.signum() as i64, 0),
            _ => cell + Point::new(0, down.signum() as i64),
        })
    }

    /// The nearest pixel that is so far inside the view. There is none for a pixel that is farther than that outside it.
    pub fn inset(&self, pixel: [f64; 2], margin: f64) -> Option<[f64; 2]> {
        let is_near = (0..2).all(|axis| (-margin..=self.size[axis] + margin).contains(&pixel[axis]));
        is_near.then(|| [0, 1].map(|axis| pixel[axis].min(self.size[axis] - margin).max(margin)))
    }

    /// Where a cell's top left corner is drawn.
    pub fn pixel_of(&self, cell: Point) -> [f64; 2] {
        let Point { x, y } = cell - self.centre;
        let (across, down) = (x as f64 - self.within[0], y as f64 - self.within[1]);
        [(across - self.slant * down) * self.scale + self.middle()[0], down * self.scale + self.middle()[1]]
    }

    pub fn middle_of(&self, cell: Point) -> [f64; 2] {
        self.pixel_within(cell, [0.0; 2])
    }

    /// Where the middle is drawn of a cell that lies so far to the right of another, and below it.
    pub(in crate::life) fn pixel_within(&self, cell: Point, [right, down]: [f64; 2]) -> [f64; 2] {
        let [x, y] = self.pixel_of(cell);
        [x + (right + 0.5 - self.slant * (down + 0.5)) * self.scale, y + (down + 0.5) * self.scale]
    }

    pub fn view(&self) -> Rect {
        let view = Rect::spanning(self.cell_at([0.0; 2]), self.cell_at(self.size.map(|side| side - 0.5)));
        if self.slant == 0.0 { view } else { view.grown(1) }
    }

    /// From afar a dot stands for 2^this cells a side, so that it is at least a pixel.
    pub fn shift(&self) -> u8 {
        (0..).find(|&shift| self.scale * (1u64 << shift) as f64 >= 1.0).unwrap_or_default()
    }

    /// As much of `area` as is in view.
    pub fn view_area(&self, area: Rect) -> ViewArea {
        let shift = self.shift();
        ViewArea { dots: self.view().overlap(area).unwrap_or_default().in_dots(shift), shift }
    }

    /// Drags the plane by some pixels.
    pub fn pan(&mut self, by: [f64; 2]) {
        (self.centre, self.within) = self.locate([0, 1].map(|axis| self.middle()[axis] - by[axis]));
    }

    /// Moves the view so many times by these cells to the right and down, exactly however far that is.
    pub(in crate::life) fn slide(&mut self, by: [Option<Fraction>; 2], times: i64) {
        let axes = [&mut self.centre.x, &mut self.centre.y].into_iter().zip(&mut self.within);
        for ((centre, within), by) in axes.zip(by) {
            let (whole, rest) = by.map_or((0, 0.0), |cells| cells.times(times));
            let further = *within + rest;
            let at = i128::from(*centre) + whole + further.floor() as i128;
            *centre = at.clamp(PLANE.left.into(), (PLANE.right - 1).into()) as i64;
            *within = further.fract();
        }
    }

    /// Moves the view by these cells to the right and down.
    pub(in crate::life) fn shift_by(&mut self, [right, down]: [f64; 2]) {
        self.pan([(self.slant * down - right) * self.scale, -down * self.scale]);
    }

    /// The middle of the view stays where it is.
    pub(in crate::life) fn set_scale(&mut self, scale: f64) {
        self.scale = scale.clamp(MIN_SCALE, MAX_SCALE);
    }

    /// The cells that are in view and that no buttons lie over.
    pub(in crate::life) fn clear_view(&self) -> Rect {
        Rect::spanning(self.cell_at([0.0; 2]), self.cell_at(self.room().map(|side| side - 0.5)))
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
        let [width, height] = self.drawn_size(area);
        let scale = ((self.room()[0] - 4.0) / width).min((self.room()[1] - 4.0) / height);
        self.scale = if scale >= 3.0 { scale.floor().min(FIT_SCALE) } else { scale.max(MIN_SCALE) };
        self.centre_on(area);
    }

    pub(in crate::life) fn centre_on(&mut self, area: Rect) {
        let sides = [area.width(), area.height()];
        self.centre = area.centre();
        self.within =
            sides.map(|side| if side % 2 == 1 { (self.scale / 2.0).floor() / self.scale } else { 0.0 });
    }

    /// Shows `area` with room to grow.
    pub fn frame(&mut self, area: Rect) {
        self.fit(Self::with_room_to_grow(area));
    }

    pub(in crate::life) fn with_room_to_grow(area: Rect) -> Rect {
        area.grown((area.longer_side() / 4).clamp(8, PLANE.right / 4))
    }

    /// Pans just enough to show the whole cell.
    pub fn reveal(&mut self, cell: Point) {
        self.bring_in(Rect::new(cell, 1, 1), [0.0; 2]);
    }

    /// Pans as little as will keep `area` away from the edges, and zooms out when no panning will.
    pub(in crate::life) fn pursue(&mut self, area: Rect) {
        let free = [0, 1].map(|axis| self.room()[axis] - self.extent(area)[axis]);
        if (0..2).any(|axis| free[axis] < self.room()[axis] * LEAST_FREE) {
            self.frame(area);
        } else if area.overlap(self.view()).is_none() {
            // A pan is counted in pixels, and over a long way a float would miss by more than the view is wide.
            self.centre_on(area);
        } else {
            self.bring_in(area, free.map(|pixels| (pixels * MARGIN).floor()));
        }
    }

    /// The size at which `area` is drawn, in cells.
    fn drawn_size(&self, area: Rect) -> [f64; 2] {
        [area.width() as f64 + self.slant * area.height() as f64, area.height() as f64]
    }

    /// The size at which `area` is drawn, in pixels.
    fn extent(&self, area: Rect) -> [f64; 2] {
        self.drawn_size(area).map(|side| side * self.scale)
    }

    fn bring_in(&mut self, area: Rect, margins: [f64; 2]) {
        let corner = [self.pixel_of(Point::new(area.left, area.bottom))[0], self.pixel_of(area.corner())[1]];
        let last = |axis: usize| self.room()[axis] - margins[axis] - self.extent(area)[axis];
        let by = [0, 1].map(|axis| corner[axis].min(last(axis)).max(margins[axis]) - corner[axis]);
        if by != [0.0; 2] {
            self.pan(by);
        }
    }
}
