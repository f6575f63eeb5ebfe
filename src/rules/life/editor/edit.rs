//! What the player can ask of the editor.

use crate::life::{AtWalls, Point, Rect, Stamp, Turn};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Draw,
    Select,
    Pan,
    /// Adds, moves and deletes labels and arrows. The editor leaves its presses to the page, as it does those of Pan.
    Label,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Edit {
    ChooseTool(Tool),
    /// Puts down what is in the hand, or else flips the cell or places a piece on it.
    Press(Point),
    /// A pointer goes down, moves and comes up. What that does depends on the tool, the hand and the selection.
    Grab(Point),
    DragTo(Point),
    Release(Point),
    /// The pointer that went down has turned out to be the first finger of a pinch.
    Retract,
    Select(Rect),
    SelectAll,
    Hold(Stamp),
    /// Picks the selection up by this cell, or else by its bottom left.
    Lift(Option<Point>),
    /// Empties the hand and the selection.
    PutAway,
    /// Turns what is in the hand, or else the selection where it lies.
    Turn(Turn),
    /// Makes the next generation of what is in the hand, or else of the selection, as if it were alone.
    Advance,
    /// Moves the selection by so many cells.
    Nudge(Point),
    /// Says what to do with the cells that would cross a wall, or gives up putting them down.
    Answer(Option<AtWalls>),
    Erase,
    Copy,
    Cut,
    /// Pastes, with the clipboard's text if the browser gives it.
    Paste(Option<String>),
}
