//! A person at the game: their keys and their clock, the game that they make, and their results.

mod challenge;
mod controls;
mod deeds;
mod earlier;
mod game;
mod guard;
mod pace;
mod profile;
mod records;
mod results;
mod session;
mod setup;

pub use challenge::Challenge;
pub use controls::{Controls, DEAD_ZONE, Key};
pub use deeds::Deeds;
pub use earlier::{DisplacedBy, EarlierGame, EarlierGames, MOST_EARLIER_GAMES};
pub(crate) use game::Input;
pub use game::{Game, Marks, Replay};
pub use guard::PressGuard;
pub use pace::Pace;
pub use profile::Profile;
pub(crate) use records::Record;
pub use records::Records;
pub use results::Outcome;
pub(crate) use results::Results;
pub use session::{Action, REPLAY_SPEEDS, Session, SessionEvent, Waiting};
pub use setup::{Mode, Setup};
