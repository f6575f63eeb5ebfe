//! Which control is open in which mode and phase, and why not.

use std::ops::RangeInclusive;

use crate::life::{
    Clash, Game, Mode, Size,
    battle::{BattleRefusal, Phase},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Control {
    NewGrid,
    Random,
    Clear,
    Figures,
    Step,
    /// Start or Pause.
    Run,
    Neighbours,
    Flashes,
    Mode,
    Battle,
    Undo,
    Redo,
    /// Step back and Reset.
    Rewind,
    /// Drawing, files, the rule and the edges.
    Edit,
}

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
    /// The selection has too many cells to be picked up or copied.
    TooLargeToHold,
    /// The selection has no cells, and would only empty the clipboard.
    NothingToCopy,
    NothingToPaste,
    /// What is to be advanced would die.
    NothingWouldBeLeft,
    /// From far enough away, one move of the pointer crosses billions of cells.
    StrokeTooLong,
    GenerationOutOfRange {
        least: u64,
    },
}

impl Refusal {
    pub(crate) fn unless_sides_within(size: Size, sides: RangeInclusive<u32>) -> Result<(), Self> {
        let refusal = Self::SideOutOfRange { least: *sides.start(), most: *sides.end() };
        if size.sides_within(&sides) { Ok(()) } else { Err(refusal) }
    }
}

impl Game {
    /// Passes if `control` is open now.
    pub fn check(&self, control: Control) -> Result<(), Refusal> {
        match &self.mode {
            Mode::Sandbox(sandbox) => match control {
                Control::Mode if self.settings.flashes => Err(Refusal::FlashesAreOn),
                Control::Flashes | Control::Battle if self.settings.pictures => Err(Refusal::InPictureMode),
                Control::Undo if !sandbox.can_undo() => Err(Refusal::NothingToUndo),
                Control::Redo if !sandbox.can_redo() => Err(Refusal::NothingToRedo),
                Control::Rewind if !sandbox.can_rewind() => Err(Refusal::AtTheStart),
                _ => Ok(()),
            },
            Mode::Battle(battle, _) => match (control, battle.phase()) {
                (Control::NewGrid | Control::Clear, _) | (Control::Run, Phase::Running { .. }) => Ok(()),
                (Control::Undo, Phase::Placing) => battle.last_move().map(drop).map_err(Refusal::Battle),
                (_, Phase::Placing) => Err(Refusal::PiecesAreBeingPlaced),
                (_, Phase::Running { .. }) => Err(Refusal::BattleIsRunning),
                (_, Phase::Over { .. }) => Err(Refusal::BattleIsOver),
            },
        }
    }
}
