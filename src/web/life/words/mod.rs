//! Puts what the rules answer into words.

pub mod catalogue;
mod files;
mod objects;

use kletka::life::{
    Clash, Point, Refusal, Verdict,
    battle::{BattleRefusal, Colour},
    engine::Limit,
};

pub use self::{
    catalogue::{credits_the_lexicon, entry_pattern, figure_pattern, is_called},
    files::{fault, misreading, mistake, opened, read_error},
    objects::{Names, notable_first},
};
use crate::text::{Phrase, Text, life as t, site};

pub fn colour(colour: Colour) -> Text {
    if colour == Colour::White { t::WHITE } else { t::BLACK }
}

pub fn counted(winner: Option<Colour>) -> Phrase {
    winner.map_or(t::DRAW_IS_COUNTED.into(), |side| t::WIN_IS_COUNTED.with(&[&colour(side)]))
}

pub fn reason(refusal: Refusal) -> Text {
    match refusal {
        Refusal::FlashesAreOn => t::FLASHES_ARE_ON,
        Refusal::InPictureMode => t::IN_PICTURE_MODE,
        Refusal::PiecesAreBeingPlaced => t::PIECES_ARE_BEING_PLACED,
        Refusal::BattleIsRunning => t::BATTLE_IS_RUNNING,
        Refusal::BattleIsOver => t::BATTLE_IS_OVER,
        Refusal::NothingToUndo | Refusal::Battle(BattleRefusal::NothingToTakeBack) => site::NOTHING_TO_UNDO,
        Refusal::NothingToRedo => t::NOTHING_TO_REDO,
        Refusal::NothingToRun => t::NOTHING_TO_RUN,
        Refusal::AtTheStart => t::AT_THE_START,
        Refusal::SideOutOfRange { .. } => t::SIDE_OUT_OF_RANGE,
        Refusal::Battle(BattleRefusal::CellIsTaken | BattleRefusal::CellIsNotInPlay) => t::CELL_IS_TAKEN,
        Refusal::Battle(BattleRefusal::ComputersTurn | BattleRefusal::PlanIsOutdated) => t::COMPUTERS_TURN,
        Refusal::Battle(BattleRefusal::ComputerPlaysToTheEnd) => t::SCORED_AT_100,
        Refusal::Battle(BattleRefusal::LengthIsSettled) => t::LENGTH_IS_SETTLED,
        Refusal::Clash(Clash::B0NeedsBounds) | Refusal::CannotAdvanceUnderB0 => t::VOID_WOULD_FILL,
        Refusal::Clash(Clash::WideOverATwist) => t::WIDE_OVER_A_TWIST,
        Refusal::WouldCutOff(_) => t::WOULD_CUT_OFF,
        Refusal::CrossesAWall(_) => t::CROSSES_A_WALL,
        Refusal::TooLargeToEdit | Refusal::TooLargeToAdvance => t::TOO_LARGE_TO_EDIT,
        Refusal::TooLargeToFill => t::TOO_LARGE_TO_FILL,
        Refusal::TooLargeToHold => t::TOO_LARGE_TO_HOLD,
        Refusal::NothingSelected => t::SELECT_FIRST,
        Refusal::NothingToCopy => t::NOTHING_TO_COPY,
        Refusal::NothingToPaste => t::NOTHING_TO_PASTE,
        Refusal::NothingWouldBeLeft => t::NOTHING_WOULD_BE_LEFT,
        Refusal::StrokeTooLong => t::STROKE_TOO_LONG,
        Refusal::GenerationOutOfRange { .. } => t::GENERATION_OUT_OF_RANGE,
    }
}

pub fn refusal(refusal: Refusal) -> Phrase {
    match &refusal {
        Refusal::SideOutOfRange { least, most } => reason(refusal).with(&[least, most]),
        Refusal::WouldCutOff(cells) | Refusal::CrossesAWall(cells) => reason(refusal).with(&[cells]),
        Refusal::GenerationOutOfRange { least } => reason(refusal).with(&[least]),
        _ => reason(refusal).into(),
    }
}

pub fn limit(limit: Limit) -> Text {
    match limit {
        Limit::Memory => t::OUT_OF_MEMORY,
        Limit::Space => t::OUT_OF_SPACE,
        Limit::Time => t::OUT_OF_TIME,
    }
}

pub fn verdict(verdict: Verdict) -> Phrase {
    match verdict {
        Verdict::Dead { at: Some(generation) } => t::DIED_AT.with(&[&generation]),
        Verdict::Dead { at: None } => t::DIED.into(),
        Verdict::Still => t::STILL.into(),
        Verdict::Oscillator { period } => t::OSCILLATOR.with(&[&period]),
        Verdict::Spaceship { period, shift } => t::SPACESHIP.with(&[&period, &speed(period, shift)]),
    }
}

/// As in `c/4` or `2c/5`.
pub fn speed(period: u64, shift: Point) -> String {
    catalogue::speed(kletka::life::speed(period, shift))
}
