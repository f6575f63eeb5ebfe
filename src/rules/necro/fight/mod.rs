//! What each kind of unit does in one frame.

mod aliens;
mod harm;
mod player;
mod raising;
mod release_1;
mod spells;
mod squads;
mod zombies;

pub use player::Command;
pub use raising::Bolt;
pub(super) use spells::nearest;
pub use spells::{Charge, KnownSpell, Refusal, Spell};
