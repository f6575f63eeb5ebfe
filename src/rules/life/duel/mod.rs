//! Life for two, in which every generation is a move: a player kills a cell, gives birth to one or passes, and
//! the board steps.
//!
//! A [`Duel`] is the record of one game. A [`Table`] adds what a player does with it: the move being chosen, the
//! replay and the lesson.
//!
//! ```
//! use kletka::{
//!     life::duel::{Action, Duel, Opponent, Table},
//!     rng::Seed,
//! };
//!
//! let mut table = Table::new(Duel::new(Seed(1), Opponent::Person));
//! table.act(Action::Pass)?;
//! let foreseen = table.preview().next_counts();
//! table.act(Action::Confirm)?;
//! assert_eq!(table.duel().position().field.counts(), foreseen);
//! # Ok::<(), kletka::life::duel::Refusal>(())
//! ```

mod computer;
mod draft;
mod field;
mod lesson;
mod position;
mod record;
mod table;

pub use computer::{ComputerTurn, Level, random_move};
pub use draft::{Draft, Fate, Preview};
pub use field::{Cell, Field};
use field::{HEIGHT, WIDTH};
pub use lesson::{Exercise, Lesson};
pub use position::{MOVES_EACH, Move, Outcome, Position};
pub use record::{Duel, Opponent};
pub use table::{Action, Event, Screen, Table};

/// Why an action is refused. Nothing has changed then.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the duel is over")]
    DuelIsOver,
    #[error("the move breaks the rules")]
    IllegalMove,
    #[error("it is the computer's turn")]
    ComputersTurn,
    #[error("no move has been chosen")]
    NothingChosen,
    #[error("a birth needs two sacrifices")]
    NeedsSacrifices,
    #[error("only one's own cells can be sacrificed")]
    NotOwnSacrifice,
    #[error("there is no move to undo")]
    NothingToUndo,
    #[error("no move has been made")]
    NothingToReplay,
    #[error("a replay takes no moves")]
    InReplay,
    #[error("the move does not solve the exercise")]
    MissesTheGoal,
    #[error("the exercise is solved")]
    ExerciseIsSolved,
}
