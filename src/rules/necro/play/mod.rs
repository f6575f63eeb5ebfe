//! A person at the game: their keys and their clock, the game that they make, and their results.

mod controls;
mod earlier;
mod game;
mod guard;
mod pace;
mod profile;
mod records;
mod session;
mod setup;

pub use controls::{Controls, DEAD_ZONE, Key};
pub use earlier::{DisplacedBy, EarlierGame, EarlierGames, MOST_EARLIER_GAMES};
pub(crate) use game::Input;
pub use game::{Game, Replay};
pub use guard::PressGuard;
pub use pace::Pace;
pub use profile::{Outcome, Profile};
pub(crate) use records::Record;
pub use records::Records;
pub use session::{Action, REPLAY_SPEEDS, Session, SessionEvent, Waiting};
pub use setup::{Mode, Setup};
