//! Versions 1 and 2 of `kletka.necro.earlier`. They are frozen. Version 2 holds the setups of the save's version 5.

use serde::{Deserialize, Serialize};

use super::v3::Setup;
use crate::{
    Damaged,
    necro::{self, EarlierGames, Game},
    stored::{Envelope, Stored, Unreadable},
};

/// The most that this version holds, however many the game keeps today.
const MOST_GAMES: usize = 16;

frozen_enum!(DisplacedBy for necro::DisplacedBy { Load, Save, Undo });

#[derive(Serialize, Deserialize)]
struct EarlierGame {
    displaced_by: DisplacedBy,
    successor: Setup,
    /// A save, with a version of its own.
    game: Envelope,
}

impl Stored for EarlierGames {
    const KEY: &'static str = "kletka.necro.earlier";

    fn read(envelope: &Envelope) -> Result<Self, Unreadable> {
        let stored: Vec<EarlierGame> = match envelope.version {
            1 | 2 => envelope.parse()?,
            _ => return Err(envelope.unknown_version()),
        };
        Damaged::unless(stored.len() <= MOST_GAMES, "too many games")?;
        let read = |EarlierGame { displaced_by, successor, game }| {
            Ok(necro::EarlierGame {
                game: Game::read(&game)?,
                displaced_by: displaced_by.into(),
                successor: successor.try_into()?,
            })
        };
        Ok(Self(stored.into_iter().map(read).collect::<Result<_, Unreadable>>()?))
    }

    fn write(&self) -> Envelope {
        let write = |earlier: &necro::EarlierGame| EarlierGame {
            displaced_by: earlier.displaced_by.into(),
            successor: earlier.successor.into(),
            game: earlier.game.write(),
        };
        Envelope::new(2, &self.0.iter().map(write).collect::<Vec<_>>())
    }
}
