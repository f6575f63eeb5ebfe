//! Necromancer: one deterministic world that moves in fixed steps, sixty a second.

mod aliens;
pub mod bots;
mod controls;
mod generate;
mod lesson;
mod map;
mod pace;
mod player;
mod records;
mod run;
mod scenario;
pub mod tuning;
mod units;
mod world;
mod zombies;

pub use controls::{Controls, Key};
pub use lesson::Hint;
pub(crate) use lesson::Tally;
pub use map::{Dir, Map, Pos};
pub use pace::Pace;
pub use player::{Command, Refusal};
pub(crate) use records::Record;
pub use records::Records;
pub(crate) use run::Input;
pub use run::{Replay, Run, Setup, Source};
pub use scenario::{Blurb, DRAWN, Scenario, ScenarioError, ScenarioFault};
pub use tuning::Difficulty;
pub use units::{Activity, Alien, Body, Bonus, Kind, Soul, Zombie};
pub use world::{Ending, Event, World};
