//! The shape of a board, and which of its edges are joined.

mod notation;
mod seams;

pub use seams::Seam;
use serde::{Deserialize, Serialize};

use super::{Cells, Clash, PLANE, Point, Rect, Rule};

/// The longest side that New grid and Random make.
pub const MAX_SIDE: u32 = 4096;
/// The longest side of a grid that a file may name.
pub const MAX_FILE_SIDE: u32 = 2_000_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

impl Size {
    pub const FIRST: Self = Self::new(20, 20);

    pub const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }

    pub fn rect(self) -> Rect {
        Rect::sized(self.width.into(), self.height.into())
    }

    pub fn sides_within(self, sides: &std::ops::RangeInclusive<u32>) -> bool {
        sides.contains(&self.width) && sides.contains(&self.height)
    }
}

/// The way that a pair of edges runs. `X` is the top and the bottom.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Axis {
    X,
    Y,
}

impl Axis {
    /// Puts this axis's coordinate first. Doing so twice gives the point back.
    fn first(self, Point { x, y }: Point) -> Point {
        if self == Self::X { Point::new(x, y) } else { Point::new(y, x) }
    }
}

/// A way to join all four edges that is not the plain torus.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Twist {
    /// One pair of edges is joined this many cells out of line.
    Shift(Axis, i32),
    /// One pair is joined the other way round, and perhaps one cell out of line.
    Klein(Axis, bool),
    /// Both pairs are joined the other way round.
    Cross,
    /// The top is joined to the left, and the bottom to the right. The board is square.
    Sphere,
}

/// A board that has a left or a top edge has that edge at the origin.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edges {
    Walls(Size),
    Wrap(Size),
    Endless,
    Twisted(Size, Twist),
    /// A board with no end along one axis. A strip that wraps across that axis is a tube.
    Strip {
        along: Axis,
        width: u32,
        wraps: bool,
    },
}

impl Edges {
    /// A board has a size only if it is bounded on all sides.
    pub fn size(self) -> Option<Size> {
        match self {
            Self::Walls(size) | Self::Wrap(size) | Self::Twisted(size, _) => Some(size),
            Self::Endless | Self::Strip { .. } => None,
        }
    }

    /// Where cells can live.
    pub fn area(self) -> Rect {
        match self {
            Self::Strip { along: Axis::X, width, .. } => Rect { top: 0, bottom: width.into(), ..PLANE },
            Self::Strip { along: Axis::Y, width, .. } => Rect { left: 0, right: width.into(), ..PLANE },
            _ => self.size().map_or(PLANE, Size::rect),
        }
    }

    pub fn are_joined(self) -> bool {
        matches!(self, Self::Wrap(_) | Self::Twisted(..) | Self::Strip { wraps: true, .. })
    }

    /// Passes if the rule can be run within these edges.
    pub fn allow(self, rule: &Rule) -> Result<(), Clash> {
        if self.size().is_none() && rule.has_b0() && !matches!(rule, Rule::Plain(_)) {
            Err(Clash::B0NeedsBounds)
        } else if self.are_twisted() && rule.range() > 1 {
            Err(Clash::WideOverATwist)
        } else {
            Ok(())
        }
    }

    pub fn are_twisted(self) -> bool {
        matches!(self, Self::Twisted(..))
    }

    /// The same kind of board in another size, or the nearest kind that has that size. An endless board gets walls.
    pub fn resized(self, size: Size) -> Self {
        match self {
            Self::Twisted(_, twist) => Self::twisted(size, twist).unwrap_or(Self::Wrap(size)),
            Self::Wrap(_) => Self::Wrap(size),
            _ => Self::Walls(size),
        }
    }

    /// Makes twisted edges, dropping a shift that makes no difference. A sphere must be square.
    pub fn twisted(size: Size, twist: Twist) -> Option<Self> {
        let length = |axis| if axis == Axis::X { size.width } else { size.height } as i32;
        let twist = match twist {
            Twist::Shift(axis, by) if by % length(axis) == 0 => return Some(Self::Wrap(size)),
            Twist::Shift(axis, by) => Twist::Shift(axis, by % length(axis)),
            Twist::Klein(axis, is_shifted) => Twist::Klein(axis, is_shifted && length(axis) % 2 == 0),
            Twist::Sphere if size.width != size.height => return None,
            Twist::Cross | Twist::Sphere => twist,
        };
        Some(Self::Twisted(size, twist))
    }

    /// How far apart the board's copies lie across and down, if its edges are joined without a twist. The distance is 0
    /// in a direction that does not wrap.
    pub(super) fn period(self) -> Point {
        match self {
            Self::Wrap(size) => Point::new(size.width.into(), size.height.into()),
            Self::Strip { along, width, wraps: true } => along.first(Point::new(0, width.into())),
            _ => Point::default(),
        }
    }

    /// The cell of the board that a cell across a joined edge stands for.
    pub fn wrapped(self, cell: Point) -> Point {
        let round = |at: i64, period: i64| at.checked_rem_euclid(period).unwrap_or(at);
        match self {
            Self::Twisted(size, twist) => twist.wrapped(size.rect(), cell),
            _ => Point::new(round(cell.x, self.period().x), round(cell.y, self.period().y)),
        }
    }

    /// Moves each cell that lies across a joined edge to the cell of the board that it stands for.
    pub fn folded(self, cells: &Cells) -> Cells {
        if !self.are_joined() || cells.lies_within(self.area()) {
            return cells.clone();
        }
        cells.rearranged(&|cell| self.wrapped(cell))
    }

    /// Visits the parts of `area` that stand for cells of the board, each with its offset to those cells.
    pub fn each_part(self, area: Rect, visit: &mut dyn FnMut(Rect, Point)) {
        let (board, period) = (self.area(), self.period());
        let laps = |from: i64, to: i64, period: i64| match period {
            0 => 0..=0,
            _ => from.div_euclid(period)..=(to - 1).div_euclid(period),
        };
        for down in laps(area.top, area.bottom, period.y) {
            for across in laps(area.left, area.right, period.x) {
                let copy = Point::new(across * period.x, down * period.y);
                if let Some(part) = board.moved(copy).overlap(area) {
                    visit(part, Point::default() - copy);
                }
            }
        }
        if self.are_twisted() && !board.covers(area) {
            for cell in area.points().filter(|&cell| !board.contains(cell)) {
                visit(Rect::new(cell, 1, 1), self.wrapped(cell) - cell);
            }
        }
    }
}

impl Twist {
    fn wrapped(self, board: Rect, cell: Point) -> Point {
        let size = Point::new(board.right, board.bottom);
        let laps = Point::new(cell.x.div_euclid(size.x), cell.y.div_euclid(size.y));
        let across = |axis: Axis, x: &dyn Fn(i64, i64, i64) -> i64| {
            let (cell, size) = (axis.first(cell), axis.first(size));
            axis.first(Point::new(
                x(cell.x, axis.first(laps).y, size.x).rem_euclid(size.x),
                cell.y.rem_euclid(size.y),
            ))
        };
        let turned = |axis, shift| {
            across(axis, &|x, laps, width| if laps % 2 == 0 { x } else { width - 1 - x - shift })
        };
        let folded = |at: i64| if at < 0 { -1 - at } else { 2 * size.x - 1 - at };
        match (self, laps.x != 0, laps.y != 0) {
            (Self::Shift(axis, by), ..) => {
                across(axis, &|x, laps, width| x % width + laps % width * i64::from(by))
            }
            (Self::Klein(axis, is_shifted), ..) => turned(axis, is_shifted.into()),
            (_, across, down) if across == down => board.nearest(cell),
            (Self::Cross, _, down) => turned(if down { Axis::X } else { Axis::Y }, 0),
            (Self::Sphere, _, true) => board.nearest(Point::new(folded(cell.y), cell.x)),
            (Self::Sphere, ..) => board.nearest(Point::new(cell.y, folded(cell.x))),
        }
    }
}
