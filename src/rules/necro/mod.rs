//! Necromancer: one deterministic world that moves in fixed steps, sixty a second.
//!
//! Each module imports only those that are listed before it: `grid`, `kinds`, `terms`, `scenario`, [`ruleset`], `parts`,
//! `frame`, `command`, `state`, `fight`, `run`, `tactics`, `world`, `play` and [`bots`].

pub mod bots;
mod command;
mod fight;
mod frame;
mod grid;
mod kinds;
pub mod march;
mod parts;
mod play;
pub mod ruleset;
mod run;
mod scenario;
mod state;
mod tactics;
mod terms;
mod world;

pub use command::{Choice, Command, Refusal, Step};
pub use fight::targets::Bolt;
pub use frame::Event;
pub use grid::{Dir, Map, Pos, Shape};
pub use kinds::{Bonus, Build, Difficulty, Hero, Kind, Quirk, Region, Spell, Upgrade};
pub use parts::*;
pub use play::*;
pub use ruleset::{FIRST_RULESET, Ruleset, SECOND, SECOND_RULESET, THIRD_RULESET};
pub use scenario::{Blurb, DRAWN, Drawn, Pickup, Scenario, ScenarioError, ScenarioFault, Source};
pub use state::{Change, Ending, Objective, Stat, State};
pub use terms::{Terms, UpgradeSet};
pub use world::{Dangers, World};

/// How many cells the field shows across and down.
pub const VIEW_COLUMNS: u16 = 20;
pub const VIEW_ROWS: u16 = 15;
