//! The classic game: one board that the player edits and runs, with its history.

mod editing;
mod frame;
mod history;
mod jump;
mod period;
mod reshape;
mod running;
mod state;

pub(super) use editing::Dials;
pub(super) use frame::Frame;
pub use history::{MAX_UNDO_STEPS, Revision};
pub use jump::{Jump, Landing};
pub use period::{Verdict, speed};
pub(super) use running::RECENT_BOARDS;
pub use state::Sandbox;
