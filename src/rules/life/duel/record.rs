//! One duel: who plays it, and every move so far.

use super::{ComputerTurn, Field, Level, Move, Position, Refusal};
use crate::{life::battle::Colour, rng::Seed};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Opponent {
    /// A second player at the same device.
    Person,
    Computer {
        level: Level,
        colour: Colour,
    },
}

impl Opponent {
    /// Whom a newcomer meets.
    pub const FIRST: Self = Self::Computer { level: Level::Easy, colour: Colour::Black };

    /// The computer's level, if it has this colour.
    pub fn level_of(self, side: Colour) -> Option<Level> {
        match self {
            Self::Computer { level, colour } if colour == side => Some(level),
            _ => None,
        }
    }

    /// The same opponent after the players have changed colours.
    pub fn swapped(self) -> Self {
        match self {
            Self::Person => self,
            Self::Computer { level, colour } => Self::Computer { level, colour: colour.other() },
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Duel {
    seed: Seed,
    opponent: Opponent,
    moves: Vec<Move>,
    /// The position before each move, and then the present one.
    positions: Vec<Position>,
}

impl Duel {
    pub fn new(seed: Seed, opponent: Opponent) -> Self {
        Self::from_opening(Field::deal(&mut seed.rng()), seed, opponent)
    }

    pub fn from_opening(opening: Field, seed: Seed, opponent: Opponent) -> Self {
        Self { seed, opponent, moves: Vec::new(), positions: vec![Position::opening(opening)] }
    }

    /// The duel that follows this one, on a new board.
    pub(super) fn successor(&self, opponent: Opponent) -> Self {
        Self::new(self.seed.branch(u64::MAX), opponent)
    }

    pub fn seed(&self) -> Seed {
        self.seed
    }

    pub fn opponent(&self) -> Opponent {
        self.opponent
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The position before each move, and then the present one.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// Whether a new duel would throw a player's moves away before they have led to a result.
    pub fn is_under_way(&self) -> bool {
        self.last_move_by_a_person().is_some() && self.position().outcome().is_none()
    }

    pub fn play(&mut self, chosen: Move) -> Result<(), Refusal> {
        self.positions.push(self.position().play(chosen)?);
        self.moves.push(chosen);
        Ok(())
    }

    /// The seed of whatever is random in the next move.
    pub fn seed_of_the_turn(&self) -> Seed {
        self.seed.branch(self.position().moves_made().into())
    }

    /// There is one only while the computer is to move.
    pub fn computer_turn(&self) -> Option<ComputerTurn> {
        let position = self.position();
        let level =
            self.opponent.level_of(position.side_to_move()).filter(|_| position.outcome().is_none())?;
        Some(ComputerTurn::new(*position, level, self.seed_of_the_turn()))
    }

    /// The number of the move that undo would take back. Only a duel with the computer has undo.
    pub(super) fn move_to_undo(&self) -> Result<usize, Refusal> {
        self.last_move_by_a_person()
            .filter(|_| self.opponent != Opponent::Person)
            .ok_or(Refusal::NothingToUndo)
    }

    /// Takes back the player's last move with the computer's reply, and gives that move.
    pub(super) fn undo(&mut self) -> Result<Move, Refusal> {
        let number = self.move_to_undo()?;
        let undone = self.moves[number];
        self.moves.truncate(number);
        self.positions.truncate(number + 1);
        Ok(undone)
    }

    fn last_move_by_a_person(&self) -> Option<usize> {
        let before_moves = &self.positions[..self.moves.len()];
        before_moves.iter().rposition(|position| self.opponent.level_of(position.side_to_move()).is_none())
    }
}
