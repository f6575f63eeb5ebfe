//! A position, the moves that can be made in it, and who has won.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Cell, Field, Refusal};
use crate::life::battle::{ByColour, Colour};

/// After so many moves by each side, the larger number of cells wins.
pub const MOVES_EACH: u8 = 50;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Pass,
    Kill(Cell),
    Birth { cell: Cell, sacrifices: [Cell; 2] },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Won(Colour),
    Drawn,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub field: Field,
    /// The moves of both sides so far, which is also the generation.
    moves_made: u8,
}

impl Position {
    pub fn opening(field: Field) -> Self {
        Self { field, moves_made: 0 }
    }

    pub fn moves_made(&self) -> u8 {
        self.moves_made
    }

    /// The move that is to be made, or the last of a finished duel. As in chess, white's move and black's
    /// reply share a number.
    pub fn move_number(&self) -> u8 {
        self.moves_made.saturating_sub(self.outcome().is_some().into()) / 2 + 1
    }

    /// White starts.
    pub fn side_to_move(&self) -> Colour {
        Colour::BOTH[usize::from(self.moves_made % 2)]
    }

    /// There is none while the duel goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        let counts = self.field.counts();
        self.is_over_with(counts).then(|| match counts.white.cmp(&counts.black) {
            Ordering::Greater => Outcome::Won(Colour::White),
            Ordering::Less => Outcome::Won(Colour::Black),
            Ordering::Equal => Outcome::Drawn,
        })
    }

    /// The search has the counts at hand, and counting takes as long as a generation.
    pub(super) fn is_over_with(&self, counts: ByColour<u32>) -> bool {
        counts.white == 0 || counts.black == 0 || self.moves_made >= 2 * MOVES_EACH
    }

    /// The position after a move and its generation.
    pub fn play(&self, chosen: Move) -> Result<Self, Refusal> {
        let is_own = |cell| self.field.owner(cell) == Some(self.side_to_move());
        let is_legal = match chosen {
            _ if self.outcome().is_some() => return Err(Refusal::DuelIsOver),
            Move::Pass => true,
            Move::Kill(cell) => self.field.owner(cell).is_some(),
            Move::Birth { cell, sacrifices: [first, second] } => {
                self.field.owner(cell).is_none() && first != second && is_own(first) && is_own(second)
            }
        };
        if is_legal { Ok(self.after(chosen)) } else { Err(Refusal::IllegalMove) }
    }

    /// Like [`Self::play`], for a move that is known to be legal.
    pub(super) fn after(&self, chosen: Move) -> Self {
        match chosen {
            Move::Pass => self.after_edit(None, &[]),
            Move::Kill(cell) => self.after_edit(None, &[cell]),
            Move::Birth { cell, sacrifices } => self.after_edit(Some(cell), &sacrifices),
        }
    }

    /// The position after some cells are changed and a generation has run. The change may be only a part of a move.
    pub(super) fn after_edit(&self, added: Option<Cell>, removed: &[Cell]) -> Self {
        Self { field: self.edited(added, removed).next_generation(), moves_made: self.moves_made + 1 }
    }

    /// The board with a cell of the side to move added, and some cells removed.
    pub(super) fn edited(&self, added: Option<Cell>, removed: &[Cell]) -> Field {
        let field = added.map_or(self.field, |cell| self.field.with(cell, Some(self.side_to_move())));
        removed.iter().fold(field, |field, &cell| field.with(cell, None))
    }
}
