//! A rectangle of cells in the hand: a figure, or what was copied.

use super::{Cells, Neighbourhood, Point, Rect, Rule, Turn};

/// The most tiles, the most live cells, and the longest side that can be picked up.
const MAX_STAMP_TILES: u64 = 4096;
const MAX_STAMP_CELLS: u128 = 250_000;
const MAX_STAMP_SIDE: i64 = 65_536;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Stamp {
    /// The cells lie within `frame`, whose corner is the origin.
    cells: Cells,
    frame: Rect,
    /// The rule that gives the cells' states and grid their meaning.
    rule: Rule,
}

impl Stamp {
    /// Copies `area`, unless it is too large to handle.
    pub fn cut(cells: &Cells, area: Rect) -> Option<Self> {
        let inside = (area.longer_side() <= MAX_STAMP_SIDE).then(|| cells.clipped(area))?;
        let home = Point::default() - area.corner();
        (inside.population() <= MAX_STAMP_CELLS && inside.tiles() <= MAX_STAMP_TILES).then(|| Self {
            cells: inside.moved(home),
            frame: area.moved(home),
            rule: Rule::LIFE,
        })
    }

    /// A whole pattern, in its tightest frame.
    pub fn of(cells: &Cells) -> Option<Self> {
        Self::cut(cells, cells.bounds()?)
    }

    /// Gives the stamp another rule. A new stamp has Life's.
    pub fn under(self, rule: &Rule) -> Self {
        Self { rule: rule.clone(), ..self }
    }

    /// The cells as they would be put down on a board of `rule`.
    pub fn cells_for(&self, rule: &Rule) -> Cells {
        rule.adopt(&self.cells, &self.rule)
    }

    pub fn cells(&self) -> &Cells {
        &self.cells
    }

    pub fn frame(&self) -> Rect {
        self.frame
    }

    /// The frame's place when its bottom left cell is at `anchor`.
    pub fn frame_at(&self, anchor: Point) -> Rect {
        self.frame.moved(anchor - Point::new(0, self.frame.height() - 1))
    }

    /// Hexagons turn by a sixth, and then have the tightest frame.
    pub fn turned(&self, turn: Turn) -> Self {
        let grid = self.rule.neighbourhood();
        let turned = |cell| grid.turned(cell, turn);
        if grid == Neighbourhood::Hexagonal {
            let cells = self.cells.rearranged(&turned);
            return Self::of(&cells).map_or_else(|| self.clone(), |stamp| stamp.under(&self.rule));
        }
        let frame =
            Rect::spanning(Point::default(), turned(Point::new(self.frame.right - 1, self.frame.bottom - 1)));
        Self {
            cells: self.cells.rearranged(&|cell| turned(cell) - frame.corner()),
            frame: Rect::sized(frame.width(), frame.height()),
            rule: self.rule.clone(),
        }
    }
}
