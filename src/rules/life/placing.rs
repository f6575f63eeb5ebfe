//! Cutting cells out of a board, and putting them down elsewhere.

use super::{Board, Cells, Point, Rect, Refusal, Stamp};

/// The cells in `area`, unless its border may cross too many tiles.
pub fn cut(cells: &Cells, area: Rect) -> Result<Cells, Refusal> {
    cells.clipped_if_quick(area).ok_or(Refusal::TooLargeToEdit)
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AtWalls {
    CutThemOff,
    RemoveTheWalls,
}

/// Cells that leave the board as they are moved, and those of other states that come to light again under them.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Lift {
    pub cells: Cells,
    pub covered: Cells,
}

impl Lift {
    pub(super) fn taken_from(&self, cells: &Cells) -> Cells {
        cells.minus(&self.cells).union(&self.covered)
    }
}

/// A stamp goes down with its bottom left cell at `anchor`, after the cells `lifted` have been taken off.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Placing {
    pub stamp: Stamp,
    pub anchor: Point,
    pub lifted: Lift,
}

impl Placing {
    pub fn frame(&self) -> Rect {
        self.stamp.frame_at(self.anchor)
    }
}

impl Board {
    /// The cells that a placing would change, and what they would cover. Across a joined edge they wrap; across a wall
    /// they are off the board.
    pub(crate) fn gain_from(&self, placing: &Placing) -> Lift {
        let cells = self.edges.folded(&placing.stamp.cells_for(&self.rule).moved(placing.frame().corner()));
        let under = placing.lifted.taken_from(&self.cells.clipped(cells.bounds().unwrap_or_default()));
        let cells = cells.unlike(&under);
        Lift { covered: under.minus(&under.minus(&cells)), cells }
    }
}
