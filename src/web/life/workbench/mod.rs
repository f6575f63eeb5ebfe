//! The screens that open on demand: More, the tour and the result of a battle.

mod about;
mod catalogue;
mod editing;
mod entry;
mod files;
mod identity;
mod panel;

mod result;

mod shelf;
mod tour;
mod world;

pub use self::{panel::Panel, result::BattleResult, tour::TourCard};
