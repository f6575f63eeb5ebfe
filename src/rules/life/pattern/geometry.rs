//! Points and rectangles of cells. X runs right and Y down.

use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    Clockwise,
    /// Left becomes right.
    Mirror,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Point {
    pub x: i64,
    pub y: i64,
}

impl Point {
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    /// The cells of a line without gaps, both ends included.
    pub fn line_to(self, end: Self) -> impl Iterator<Item = Self> {
        let Self { x: dx, y: dy } = end - self;
        let steps = dx.abs().max(dy.abs());
        let along = move |span: i64, step: i64| (2 * span * step + steps).div_euclid(2 * steps.max(1));
        (0..=steps).map(move |step| self + Self::new(along(dx, step), along(dy, step)))
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<i64> for Point {
    type Output = Self;

    fn mul(self, times: i64) -> Self {
        Self::new(self.x * times, self.y * times)
    }
}

/// `right` and `bottom` lie just outside.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rect {
    pub left: i64,
    pub top: i64,
    pub right: i64,
    pub bottom: i64,
}

impl Rect {
    pub const fn new(corner: Point, width: i64, height: i64) -> Self {
        Self { left: corner.x, top: corner.y, right: corner.x + width, bottom: corner.y + height }
    }

    pub const fn sized(width: i64, height: i64) -> Self {
        Self::new(Point::new(0, 0), width, height)
    }

    /// The smallest rectangle that holds both cells.
    pub fn spanning(a: Point, b: Point) -> Self {
        Self::new(a, 1, 1).union(Self::new(b, 1, 1))
    }

    /// The least rectangle that holds the cells, if there are any.
    pub fn around(cells: impl IntoIterator<Item = Point>) -> Option<Self> {
        cells.into_iter().map(|cell| Self::new(cell, 1, 1)).reduce(Self::union)
    }

    pub fn corner(self) -> Point {
        Point::new(self.left, self.top)
    }

    /// The cell by which a stamp is placed.
    pub fn bottom_left(self) -> Point {
        Point::new(self.left, self.bottom - 1)
    }

    pub fn centre(self) -> Point {
        Point::new(self.left + self.width() / 2, self.top + self.height() / 2)
    }

    pub fn width(self) -> i64 {
        self.right - self.left
    }

    pub fn height(self) -> i64 {
        self.bottom - self.top
    }

    pub fn longer_side(self) -> i64 {
        self.width().max(self.height())
    }

    pub fn moved(self, by: Point) -> Self {
        Self::new(self.corner() + by, self.width(), self.height())
    }

    /// Halves round toward zero, so that a rectangle that is turned four times ends where it began.
    pub fn centred_on(self, other: Self) -> Self {
        let margin = Point::new((other.width() - self.width()) / 2, (other.height() - self.height()) / 2);
        Self::new(other.corner() + margin, self.width(), self.height())
    }

    pub fn grown(self, by: i64) -> Self {
        Self { left: self.left - by, top: self.top - by, right: self.right + by, bottom: self.bottom + by }
    }

    /// The dots that the rectangle touches, where a dot is a square of 2^`shift` cells a side.
    pub fn in_dots(self, shift: u8) -> Self {
        let up = |edge: i64| ((edge - 1) >> shift) + 1;
        Self {
            left: self.left >> shift,
            top: self.top >> shift,
            right: up(self.right),
            bottom: up(self.bottom),
        }
    }

    /// The least shift at which the rectangle spans no more than `dots` dots a side.
    pub fn shift_to_fit(self, dots: i64) -> u8 {
        (0..).find(|&shift| self.in_dots(shift).longer_side() <= dots).unwrap_or_default()
    }

    pub fn contains(self, point: Point) -> bool {
        (self.left..self.right).contains(&point.x) && (self.top..self.bottom).contains(&point.y)
    }

    pub fn covers(self, other: Self) -> bool {
        self.union(other) == self
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn overlap(self, other: Self) -> Option<Self> {
        let shared = Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        };
        (shared.left < shared.right && shared.top < shared.bottom).then_some(shared)
    }

    /// The cell of this rectangle that is nearest to `point`.
    pub fn nearest(self, point: Point) -> Point {
        Point::new(point.x.clamp(self.left, self.right - 1), point.y.clamp(self.top, self.bottom - 1))
    }

    pub fn points(self) -> impl Iterator<Item = Point> {
        (self.top..self.bottom).flat_map(move |y| (self.left..self.right).map(move |x| Point::new(x, y)))
    }
}
