//! Which of a browser's tabs connects to the relay, and for which matches.

use crate::sea::{
    Game, Seat, Stage,
    online::{Match, Secret},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tab {
    /// Whether the last move came from another tab.
    pub is_following: bool,
    pub has_focus: bool,
}

impl Tab {
    /// Of two tabs with the same match, only the tab that is being used answers the friend's shots.
    pub fn is_in_use(self) -> bool {
        !self.is_following || self.has_focus
    }

    pub fn should_invite(self, game: &Game) -> bool {
        !self.is_following
            && matches!((&game.table.seat, game.stage()), (Seat::Online(None), Stage::Waiting(_)))
    }

    /// The matches that should each have a connection.
    pub fn connections(self, game: &Game) -> Vec<Secret> {
        game.matches_to_connect().filter(|_| self.is_in_use()).map(Match::secret).collect()
    }
}
