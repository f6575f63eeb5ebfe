//! The reasons why an action or an edit is refused.

use std::ops::RangeInclusive;

use super::{Clash, Size, battle::BattleRefusal};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    FlashesAreOn,
    InPictureMode,
    PiecesAreBeingPlaced,
    BattleIsRunning,
    BattleIsOver,
    NothingToUndo,
    NothingToRedo,
    AtTheStart,
    NothingToRun,
    SideOutOfRange {
        least: u32,
        most: u32,
    },
    Battle(BattleRefusal),
    Clash(Clash),
    /// This many live cells would be lost; the player must agree first.
    WouldCutOff(u128),
    /// This many cells would be put down beyond a wall.
    CrossesAWall(u128),
    TooLargeToEdit,
    TooLargeToFill,
    /// The selection has too many cells to be picked up or copied.
    TooLargeToHold,
    NothingSelected,
    /// The selection has no cells, and would only empty the clipboard.
    NothingToCopy,
    NothingToPaste,
    TooLargeToAdvance,
    /// What is advanced runs alone on the plane, which a rule with B0 would fill.
    CannotAdvanceUnderB0,
    /// What is to be advanced would die.
    NothingWouldBeLeft,
    /// From far enough away, one move of the pointer crosses billions of cells.
    StrokeTooLong,
    GenerationOutOfRange {
        least: u64,
    },
}

impl From<BattleRefusal> for Refusal {
    fn from(refusal: BattleRefusal) -> Self {
        Self::Battle(refusal)
    }
}

impl Refusal {
    /// Whether the refused press still stops a run. The press of a closed control does not, and nor does a failed copy.
    pub(crate) fn stops_the_run(self) -> bool {
        matches!(
            self,
            Self::SideOutOfRange { .. }
                | Self::GenerationOutOfRange { .. }
                | Self::NothingToRun
                | Self::Clash(_)
                | Self::WouldCutOff(_)
                | Self::StrokeTooLong
                | Self::TooLargeToEdit
        )
    }

    pub(crate) fn unless_sides_within(size: Size, sides: RangeInclusive<u32>) -> Result<(), Self> {
        let refusal = Self::SideOutOfRange { least: *sides.start(), most: *sides.end() };
        if size.sides_within(&sides) { Ok(()) } else { Err(refusal) }
    }
}
