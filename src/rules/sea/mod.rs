//! Battleship: fleets, battles, and whoever sits opposite: the computer, a friend here, or a friend far away.

mod battle;
mod challenge;
mod computer;
mod game;
mod link;
mod logbook;
mod name;
pub mod online;
mod ships;

pub use battle::{
    Appraisal, Battle, BySide, Chart, Deductions, Log, Outcome, Percent, Review, Shot, Side, Summary, Terms,
};
pub(crate) use challenge::OwnChallenge;
pub use challenge::{AdmiralsAttempt, Challenge, Exchange, GIVEN_UP, Score};
pub use computer::{Level, Odds, PlacingStyle, trials};
pub(crate) use game::LeftMatch;
pub use game::{Action, BoardView, Event, Game, Lesson, Opponent, Options, Pace, Seat, Stage, Table};
pub use link::{Link, LinkError};
pub use logbook::{Logbook, Tally};
pub use name::Name;
pub use ships::{Area, Cell, DECKS, Fleet, FleetError, Layout, SHIPS, SIDE, Ship};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    /// The ship would touch another or leave the board.
    DoesNotFit,
    FleetIsIncomplete,
    NothingToUndo,
    AlreadyShot,
    Marked,
    /// The option has marked the cell, and the player cannot clear that.
    RuledOut,
    NotYourTurn,
    /// The last shot has not been answered yet.
    AwaitsAnswer,
    /// The link was made in this very browser, for a friend.
    OwnLink,
    /// The action belongs to another stage of the game.
    NotNow,
}
