//! A move that is being chosen, and what the board would become after it.

use super::{Cell, Field, Move, Position, Refusal};
use crate::life::battle::{ByColour, Colour};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Draft {
    #[default]
    Empty,
    Pass,
    Kill(Cell),
    /// The sacrifices are filled from the left.
    Birth {
        cell: Cell,
        sacrifices: [Option<Cell>; 2],
    },
}

impl Draft {
    /// The draft after a press on a cell. A second press on a chosen cell takes that choice back. A press that misses a
    /// sacrifice does not throw the birth away, nor move it once the first sacrifice has been made.
    pub(super) fn pressed(self, pressed: Cell, position: &Position) -> Result<Self, Refusal> {
        Ok(match (self, position.field.owner(pressed)) {
            (Self::Kill(cell) | Self::Birth { cell, .. }, _) if cell == pressed => Self::Empty,
            (Self::Birth { sacrifices: [Some(_), None], .. }, None) => return Err(Refusal::NotOwnSacrifice),
            (Self::Birth { sacrifices, .. }, None) => Self::Birth { cell: pressed, sacrifices },
            (_, None) => Self::Birth { cell: pressed, sacrifices: [None; 2] },
            (Self::Birth { cell, sacrifices }, Some(owner)) if owner == position.side_to_move() => {
                let sacrifices = match sacrifices {
                    [Some(chosen), other] | [other, Some(chosen)] if chosen == pressed => [other, None],
                    [None, _] => [Some(pressed), None],
                    [latest, None] | [_, latest] => [latest, Some(pressed)],
                };
                Self::Birth { cell, sacrifices }
            }
            (Self::Birth { .. }, Some(_)) => return Err(Refusal::NotOwnSacrifice),
            (_, Some(_)) => Self::Kill(pressed),
        })
    }

    pub(super) fn to_move(self) -> Result<Move, Refusal> {
        match self {
            Self::Empty => Err(Refusal::NothingChosen),
            Self::Pass => Ok(Move::Pass),
            Self::Kill(cell) => Ok(Move::Kill(cell)),
            Self::Birth { cell, sacrifices: [Some(first), Some(second)] } => {
                Ok(Move::Birth { cell, sacrifices: [first, second] })
            }
            Self::Birth { .. } => Err(Refusal::NeedsSacrifices),
        }
    }

    /// The cell that is given birth to.
    pub fn added(self) -> Option<Cell> {
        match self {
            Self::Birth { cell, .. } => Some(cell),
            _ => None,
        }
    }

    /// The cells that are killed or sacrificed.
    pub fn removed(self) -> Vec<Cell> {
        match self {
            Self::Empty | Self::Pass => Vec::new(),
            Self::Kill(cell) => vec![cell],
            Self::Birth { sacrifices, .. } => sacrifices.into_iter().flatten().collect(),
        }
    }
}

impl From<Move> for Draft {
    fn from(whole: Move) -> Self {
        match whole {
            Move::Pass => Self::Pass,
            Move::Kill(cell) => Self::Kill(cell),
            Move::Birth { cell, sacrifices } => Self::Birth { cell, sacrifices: sacrifices.map(Some) },
        }
    }
}

/// What a move and its generation do to a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    StaysEmpty,
    IsBorn(Colour),
    Survives(Colour),
    Dies(Colour),
}

/// A position with a draft on it. A draft that is not yet a whole move is previewed as far as it goes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Preview {
    pub position: Position,
    pub draft: Draft,
    /// The board with the draft's cells added and removed.
    edited: Field,
    next: Field,
    after_a_pass: Field,
}

impl Preview {
    /// No generation follows the end of a duel.
    pub(super) fn new(position: Position, draft: Draft) -> Self {
        let step = |field: Field| if position.outcome().is_some() { field } else { field.next_generation() };
        let edited = position.edited(draft.added(), &draft.removed());
        Self { position, draft, edited, next: step(edited), after_a_pass: step(position.field) }
    }

    /// A killed cell that has three neighbours is born again at once, perhaps in the other colour.
    pub fn fate(&self, cell: Cell) -> Fate {
        match (self.edited.owner(cell), self.next.owner(cell)) {
            (Some(_), Some(colour)) => Fate::Survives(colour),
            (None, Some(colour)) => Fate::IsBorn(colour),
            (edited, None) => edited.or(self.position.field.owner(cell)).map_or(Fate::StaysEmpty, Fate::Dies),
        }
    }

    /// Whether the draft makes this cell come out otherwise than a pass would.
    pub fn is_affected(&self, cell: Cell) -> bool {
        self.next.owner(cell) != self.after_a_pass.owner(cell)
    }

    pub fn next_counts(&self) -> ByColour<u32> {
        self.next.counts()
    }
}
