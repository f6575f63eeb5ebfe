//! Versions 1 to 3 of `kletka.necro.profile`. They are frozen.

use serde::{Deserialize, Serialize};

use super::{
    v1::Difficulty,
    v3::{Hero, Setup},
};
use crate::{
    Damaged,
    necro::{self, Outcome},
    stored::{Envelope, Stored, Unreadable},
};

#[derive(Serialize, Deserialize)]
struct Profile {
    difficulty: Difficulty,
    hero: Hero,
    is_music_muted: bool,
    is_taught: bool,
    earned: Vec<Hero>,
    /// Version 1 lacks this field.
    #[serde(default)]
    unannounced: Vec<Hero>,
    results: Vec<Best>,
    /// Versions 1 and 2 lack this field and those after it.
    #[serde(default)]
    auto_casts: bool,
}

#[derive(Serialize, Deserialize)]
struct Best {
    setup: Setup,
    is_won: bool,
    score: u32,
    frames: u32,
    nights: u8,
    largest_horde: u16,
    /// Versions 1 and 2 lack this field and those after it.
    #[serde(default = "second_ruleset")]
    ruleset: u8,
}

fn second_ruleset() -> u8 {
    2
}

impl TryFrom<Best> for Outcome {
    type Error = Damaged;

    fn try_from(stored: Best) -> Result<Self, Damaged> {
        Ok(Self {
            setup: stored.setup.try_into()?,
            ruleset: stored.ruleset,
            is_won: stored.is_won,
            score: stored.score,
            frames: stored.frames,
            nights: stored.nights,
            largest_horde: stored.largest_horde,
        })
    }
}

impl From<Outcome> for Best {
    fn from(outcome: Outcome) -> Self {
        Self {
            setup: outcome.setup.into(),
            is_won: outcome.is_won,
            score: outcome.score,
            frames: outcome.frames,
            nights: outcome.nights,
            largest_horde: outcome.largest_horde,
            ruleset: outcome.ruleset,
        }
    }
}

impl Stored for necro::Profile {
    const KEY: &'static str = "kletka.necro.profile";

    fn read(envelope: &Envelope) -> Result<Self, Unreadable> {
        let stored: Profile = match envelope.version {
            1..=3 => envelope.parse()?,
            _ => return Err(envelope.unknown_version()),
        };
        Ok(Self {
            difficulty: stored.difficulty.into(),
            hero: stored.hero.into(),
            is_music_muted: stored.is_music_muted,
            auto_casts: stored.auto_casts,
            is_taught: stored.is_taught,
            earned: stored.earned.into_iter().map(Into::into).collect(),
            unannounced: stored.unannounced.into_iter().map(Into::into).collect(),
            results: stored.results.into_iter().map(Outcome::try_from).collect::<Result<_, _>>()?,
        })
    }

    fn write(&self) -> Envelope {
        let stored = Profile {
            difficulty: self.difficulty.into(),
            hero: self.hero.into(),
            is_music_muted: self.is_music_muted,
            auto_casts: self.auto_casts,
            is_taught: self.is_taught,
            earned: self.earned.iter().copied().map(Into::into).collect(),
            unannounced: self.unannounced.iter().copied().map(Into::into).collect(),
            results: self.results.iter().copied().map(Into::into).collect(),
        };
        Envelope::new(3, &stored)
    }
}
