//! What each kind of unit does in one frame.

mod aliens;
mod lesson;
mod player;
mod release_1;
mod squads;

pub use lesson::Hint;
pub(crate) use lesson::Tally;
pub use player::{Command, Refusal, Spell};
