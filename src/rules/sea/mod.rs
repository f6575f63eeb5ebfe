//! Battleship: fleets, battles, and whoever sits opposite: the computer, a friend here, or a friend far away. The
//! [`puzzle`] is played alone.

mod battle;
mod challenge;
mod computer;
mod game;
mod grid;
mod link;
mod logbook;
mod name;
pub mod online;
pub mod puzzle;
mod refusal;
pub mod relay;
mod review;
mod ruleset;
mod ships;

pub use battle::{Battle, BySide, Chart, Deductions, Ending, Log, Outcome, Shot, Side, Terms, Wreck};
pub(crate) use challenge::OwnChallenge;
pub use challenge::{AdmiralsAttempt, Challenge, Exchange, GIVEN_UP, Score};
pub use computer::{Level, Odds, PlacingStyle, Sampler, trials};
pub(crate) use game::LeftMatch;
pub use game::{
    Action, BoardView, Event, Game, Lesson, Mood, Opponent, Options, Pace, REMARK_SETS, Remark, Seat, Stage,
    Table, fleet_of_day,
};
pub use grid::{Area, Cell, SIDE};
pub use link::{Link, LinkFault};
pub(crate) use logbook::LogbookPage;
pub use logbook::{Logbook, Tally};
pub use name::Name;
pub use refusal::Refusal;
pub use review::{Appraisal, Percent, Review, Summary};
pub use ruleset::{Class, Ruleset, Turn};
pub use ships::{Fleet, FleetError, Layout, Ship, ShipSet, packings};
