//! A person at the game: their keys and their clock, the run that they make, and their best times.

mod controls;
mod pace;
mod records;
mod run;
mod session;

pub use controls::{Controls, Key};
pub use pace::Pace;
pub(crate) use records::Record;
pub use records::Records;
pub(crate) use run::Input;
pub use run::{Replay, Run, Setup};
pub use session::{Action, Session, SessionEvent, Waiting};
