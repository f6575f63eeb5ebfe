//! The cells that the player is holding.

use crate::life::{Board, Edges, Game, Lift, Placing, Point, Rect, Refusal, Stamp};

#[derive(Debug, Clone)]
pub struct Hand {
    stamp: Stamp,
    /// The way from the cell under the pointer to the stamp's bottom left.
    grip: Point,
    /// The board's cells that are being moved. Without them, the stamp can be put down again and again.
    lifted: Option<Lift>,
}

impl Hand {
    pub(super) fn new(stamp: Stamp, grip: Point, lifted: Option<Lift>) -> Self {
        Self { stamp, grip, lifted }
    }

    pub fn stamp(&self) -> &Stamp {
        &self.stamp
    }

    /// Where the stamp would land if `cell` were pressed.
    pub fn frame_at(&self, cell: Point) -> Rect {
        self.stamp.frame_at(cell + self.grip)
    }

    pub(super) fn is_moving_cells(&self) -> bool {
        self.lifted.is_some()
    }

    pub(super) fn placing_at(&self, cell: Point) -> Placing {
        Placing {
            stamp: self.stamp.clone(),
            anchor: cell + self.grip,
            lifted: self.lifted.clone().unwrap_or_default(),
        }
    }

    /// The new stamp is held by its bottom left.
    pub(super) fn replace_stamp(&mut self, stamp: Stamp) {
        (self.stamp, self.grip) = (stamp, Point::default());
    }
}

/// The next generation of a stamp that is alone on the plane, and where it lies in the old one's frame.
pub fn advanced(stamp: &Stamp, game: &Game) -> Result<(Stamp, Rect), Refusal> {
    if game.board().fills_empty_space() {
        return Err(Refusal::CannotAdvanceUnderB0);
    }
    let alone =
        Board { cells: stamp.cells_for(&game.board().rule), edges: Edges::Endless, ..game.board().clone() };
    let next = alone.successor().ok_or(Refusal::TooLargeToAdvance)?;
    let place = next.cells.bounds().ok_or(Refusal::NothingWouldBeLeft)?;
    Ok((Stamp::cut(&next.cells, place).ok_or(Refusal::TooLargeToHold)?.under(&alone.rule), place))
}
