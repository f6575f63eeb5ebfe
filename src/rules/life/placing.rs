//! Cutting cells out of a board, and putting them down elsewhere.

use super::{Cells, Point, Rect, Refusal, Stamp};

/// The most tiles that one edit cuts through or moves.
pub const MAX_CUT_TILES: u64 = 16_384;

/// The cells in `area`, unless its border may cross too many tiles.
pub fn cut(cells: &Cells, area: Rect) -> Result<Cells, Refusal> {
    let crossed = cells.tiles().min(area.longer_side() as u64 / 16);
    if crossed <= MAX_CUT_TILES || cells.lies_within(area) {
        Ok(cells.clipped(area))
    } else {
        Err(Refusal::TooLargeToEdit)
    }
}

/// Cells that leave the board as they are moved, and those of other states that come to light again under them.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Lift {
    pub cells: Cells,
    pub covered: Cells,
}

impl Lift {
    pub(in crate::life) fn taken_from(&self, cells: &Cells) -> Cells {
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

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AtWalls {
    CutThemOff,
    RemoveTheWalls,
}
