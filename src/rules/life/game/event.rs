//! What the game answers with.

use crate::life::{Jump, Refusal};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    /// An action was carried out.
    Done,
    /// An action that is refused may still have stopped the run.
    Refused(Refusal),
    /// The board on show has another size.
    Resized,
    /// The worker must make this jump, and its result goes to [`Game::land`](super::Game::land).
    JumpBegan(Jump),
    /// The jump that was under way is no longer wanted.
    JumpDropped,
    ComputerPlaced,
    BattleEnded,
}
