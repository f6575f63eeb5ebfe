//! Battleship: fleets, battles, and three opponents who know only what a player knows.

mod battle;
mod chart;
mod fleet;
mod game;
mod grid;
mod layout;
mod level;
mod logbook;
mod odds;
mod review;
pub mod trials;

pub use battle::{Battle, Shot, Side};
pub use chart::{Chart, Deductions, Outcome};
pub use fleet::{Fleet, FleetError, SHIPS, Ship};
pub use game::{Action, Game, Opponent, Options, Pace, Stage};
pub use grid::{Area, Cell, SIDE};
pub use layout::Layout;
pub use level::Level;
pub use logbook::{Logbook, Tally};
pub use odds::Odds;
pub use review::{Appraisal, Summary};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    /// The ship would touch another or leave the board.
    DoesNotFit,
    FleetIsIncomplete,
    AlreadyShot,
    Marked,
    NotYourTurn,
    /// The action belongs to another stage of the game.
    NotNow,
}
