//! The games that a load or a save has displaced, which the player can still go back to.

use crate::necro::{Game, Setup};

/// A late run takes about 100,000 characters of storage.
pub const MOST_EARLIER_GAMES: usize = 6;

/// What took a game's place.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DisplacedBy {
    /// The game was being played when the save was loaded.
    Load,
    /// The game was in the save slot when another was saved.
    Save,
    /// The player went back to one of the earlier games.
    Undo,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct EarlierGame {
    pub game: Game,
    pub displaced_by: DisplacedBy,
    /// The setup of the game that took its place. The undo is offered while that game is played.
    pub(crate) successor: Setup,
}

/// The earlier games, the oldest first.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct EarlierGames(pub(crate) Vec<EarlierGame>);

impl EarlierGames {
    pub fn all(&self) -> &[EarlierGame] {
        &self.0
    }

    /// What the last load, or the last save, of the game that is being played has displaced.
    pub fn to_undo(&self, displaced_by: DisplacedBy, playing: Setup) -> Option<&EarlierGame> {
        self.0.iter().rfind(|earlier| earlier.displaced_by == displaced_by && earlier.successor == playing)
    }

    /// Keeps a game whose place `successor` takes. The newest game always stays, so every step can be undone.
    pub fn keep(&mut self, game: &Game, displaced_by: DisplacedBy, successor: &Game) {
        if game == successor {
            return;
        }
        self.0.retain(|earlier| earlier.displaced_by != displaced_by || earlier.game != *game);
        self.0.push(EarlierGame { game: game.clone(), displaced_by, successor: successor.setup() });
        if self.0.len() > MOST_EARLIER_GAMES {
            let older = 0..self.0.len() - 1;
            self.0.remove(older.min_by_key(|&index| self.worth(index, successor)).unwrap_or_default());
        }
    }

    /// The player leaves `playing` for an earlier game. A replaced save stays listed, since a save can be loaded
    /// many times.
    pub fn go_back_to(&mut self, chosen: &EarlierGame, playing: Option<&Game>, save: Option<&Game>) {
        if chosen.displaced_by != DisplacedBy::Save {
            self.0.retain(|earlier| earlier != chosen);
        }
        let is_listed = |game: &Game| self.0.iter().any(|earlier| earlier.game == *game);
        if let Some(game) = playing.filter(|&game| Some(game) != save && !is_listed(game)) {
            self.keep(game, DisplacedBy::Undo, &chosen.game);
        }
    }

    /// A replaced save has gone back into the slot, in the place of `undone`.
    pub fn undo_save(&mut self, restored: &EarlierGame, undone: Option<&Game>) {
        self.0.retain(|earlier| earlier != restored);
        if let Some(game) = undone {
            self.keep(game, DisplacedBy::Undo, &restored.game);
        }
    }

    /// The frames of play that would be lost with a game, halved for each newer game. So a burst of stray presses
    /// cannot push a long game out, and old games do not hold their places for ever.
    fn worth(&self, index: usize, successor: &Game) -> u64 {
        let game = &self.0[index].game;
        if game.world().ending().is_some() {
            return 0;
        }
        let others = self.0.iter().enumerate().filter(|&(other, _)| other != index);
        let games = others.map(|(_, earlier)| &earlier.game).chain([successor]);
        let playable = games.filter(|other| other.world().ending().is_none());
        u64::from(playable.map(|other| game.frames_beyond(other)).min().unwrap_or(game.world().frame))
            << index
    }
}
