//! Necromancer: one deterministic world that moves in fixed steps, sixty a second.

pub mod bots;
mod fight;
mod play;
mod scenario;
pub mod tuning;

pub(crate) use fight::Tally;
pub use fight::{
    Activity, Alien, Body, Bonus, Command, Ending, Event, Hint, Kind, Pickup, Refusal, Soul, World, Zombie,
};
pub use play::{Action, Controls, Game, Key, Pace, Records, Replay, Session, SessionEvent, Setup, Waiting};
pub(crate) use play::{Input, Record};
pub use scenario::{Blurb, DRAWN, Dir, Drawn, Map, Pos, Scenario, ScenarioError, ScenarioFault, Source};
pub use tuning::Difficulty;
