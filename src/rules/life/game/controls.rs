//! Which control is open in which mode and phase, and why not.

use crate::life::{Game, battle::Phase};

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
    SideOutOfRange {
        least: u32,
        most: u32,
    },
    CellIsTaken,
    ComputersTurn,
    /// B0 on the endless plane.
    VoidWouldFill,
    /// This many live cells would be lost; the player must agree first.
    WouldCutOff(u128),
    TooLargeToHold,
    /// From far enough away, one move of the pointer crosses billions of cells.
    StrokeTooLong,
    GenerationOutOfRange {
        least: u64,
    },
}

impl Game {
    /// Passes if `control` is open now.
    pub fn check(&self, control: Control) -> Result<(), Refusal> {
        if let Some(battle) = self.battle() {
            return match (control, battle.phase()) {
                (Control::NewGrid | Control::Clear, _) | (Control::Run, Phase::Running { .. }) => Ok(()),
                (_, Phase::Placing) => Err(Refusal::PiecesAreBeingPlaced),
                (_, Phase::Running { .. }) => Err(Refusal::BattleIsRunning),
                (_, Phase::Over { .. }) => Err(Refusal::BattleIsOver),
            };
        }
        let settings = self.settings();
        match control {
            Control::Mode if settings.flashes => Err(Refusal::FlashesAreOn),
            Control::Flashes | Control::Battle if settings.pictures => Err(Refusal::InPictureMode),
            Control::Undo if !self.history.can_undo() => Err(Refusal::NothingToUndo),
            Control::Redo if !self.history.can_redo() => Err(Refusal::NothingToRedo),
            Control::Rewind if self.board().generation == self.now.origin.generation => {
                Err(Refusal::AtTheStart)
            }
            _ => Ok(()),
        }
    }
}
