//! The events with which the game and the editor answer.

use crate::life::{Jump, Point, Saved, battle::Colour};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    /// An action was carried out.
    Done,
    /// The board on show has another size.
    Resized,
    /// The worker must make this jump, and its result goes to [`Game::land`](super::Game::land).
    JumpBegan(Jump),
    /// The jump that was under way is no longer wanted.
    JumpDropped,
    /// The player's board has made way for another, and belongs among the replaced boards.
    Replaced {
        saved: Box<Saved>,
        /// Whether the cause was a change of rule that merged its states.
        is_merged: bool,
    },
    /// The new rule lacks some of the states that the board of this edition had.
    StatesMerged {
        edition: u64,
    },
    ComputerPlaced,
    BattleEnded,
    /// A running battle has made way for the next, and has gone into the series.
    BattleCounted {
        winner: Option<Colour>,
    },

    /// The player has flipped this cell, or put a piece or a pattern down on it.
    Pressed(Point),
    /// A press has changed no cell, because the tool in use is not Draw.
    NotDrawing,
    /// A pattern is in the hand, and waits to be put down.
    Held,
    /// The hand and the selection are empty.
    PutAway,
    /// So many cells would land beyond a wall. The placing waits for [`Edit::Answer`](crate::life::Edit::Answer).
    AskedAboutWalls(u128),
    /// The question about a wall no longer stands.
    Withdrawn,
    /// The selection as RLE, for the clipboard.
    Copied(String),
    /// Text from elsewhere, which the worker must read.
    Pasted {
        text: String,
        into_hand: bool,
    },
}
