//! Battleship: fleets, battles, and three opponents who know only what a player knows.

mod battle;
mod computer;
mod game;
mod logbook;
mod ships;

pub use battle::{Appraisal, Battle, BySide, Chart, Deductions, Log, Outcome, Shot, Side, Summary, Terms};
pub use computer::{Habit, Level, Odds, trials};
pub use game::{Action, BoardView, Event, Game, Opponent, Options, Pace, Stage};
pub use logbook::{Logbook, Tally};
pub use ships::{Area, Cell, DECKS, Fleet, FleetError, Layout, SHIPS, SIDE, Ship};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    /// The ship would touch another or leave the board.
    DoesNotFit,
    FleetIsIncomplete,
    NothingToUndo,
    AlreadyShot,
    Marked,
    NotYourTurn,
    /// The last shot has not been answered yet.
    AwaitsAnswer,
    /// The action belongs to another stage of the game.
    NotNow,
}
