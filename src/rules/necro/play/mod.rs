//! A person at the game: their keys and their clock, the game that they make, and their best times.

mod controls;
mod game;
mod pace;
mod records;
mod session;
mod setup;

pub use controls::{Controls, DEAD_ZONE, Key};
pub(crate) use game::Input;
pub use game::{Game, Replay};
pub use pace::Pace;
pub(crate) use records::Record;
pub use records::Records;
pub use session::{Action, Session, SessionEvent, Waiting};
pub use setup::{Hero, Mode, Setup};
