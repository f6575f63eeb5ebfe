//! The score of the battles that the same two players have finished.

use super::{ByColour, Colour};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Series {
    /// The wins of the player who has each colour now.
    pub wins: ByColour<u32>,
    pub draws: u32,
    /// Whether the player who began as white is black now.
    pub is_swapped: bool,
}

impl Series {
    /// The colour of the player who began as white.
    pub fn first_player(self) -> Colour {
        if self.is_swapped { Colour::Black } else { Colour::White }
    }

    pub(super) fn after(mut self, winner: Option<Colour>) -> Self {
        let count = match winner {
            Some(Colour::White) => &mut self.wins.white,
            Some(Colour::Black) => &mut self.wins.black,
            None => &mut self.draws,
        };
        *count = count.saturating_add(1);
        self
    }

    pub(super) fn swapped(self) -> Self {
        Self {
            wins: ByColour { white: self.wins.black, black: self.wins.white },
            is_swapped: !self.is_swapped,
            ..self
        }
    }
}
