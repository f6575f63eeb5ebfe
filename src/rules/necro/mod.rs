//! Necromancer: one deterministic world that moves in fixed steps, sixty a second.

pub mod bots;
mod fight;
mod guide;
pub mod march;
mod play;
pub mod ruleset;
mod run;
mod scenario;
mod world;

pub use fight::{Bolt, Charge, Command, KnownSpell, Refusal, Spell};
pub use guide::{Guide, LINE_TIME, Tip};
pub use play::{
    Action, Controls, DEAD_ZONE, DisplacedBy, EarlierGame, EarlierGames, Feat, Game, Hero, Key,
    MOST_EARLIER_GAMES, Mode, Outcome, Pace, PressGuard, Profile, REPLAY_SPEEDS, Records, Replay, Session,
    SessionEvent, Setup, Waiting,
};
pub(crate) use play::{Input, Record};
pub use ruleset::{Difficulty, HORDE, RELEASE_1, Ruleset, SECOND};
pub use run::{Build, Crypt, ORBIT_TIME, Objective, Phase, Pod, Poison, Run, Saucer, Upgrade};
pub(crate) use scenario::Plan;
pub use scenario::{Blurb, DRAWN, Dir, Drawn, Map, Pos, Scenario, ScenarioError, ScenarioFault, Source};
pub use world::{
    Activity, Alien, Body, Bonus, Corpse, Ending, Event, Grave, Kind, Pickup, Soul, Tally, VIEW_COLUMNS,
    VIEW_ROWS, World, Zombie,
};
