//! Versions 1 to 3 of `kletka.necro.profile`. They are frozen.

use serde::{Deserialize, Serialize};

use super::{
    v1::Difficulty,
    v3::{
        Hero, Setup, Upgrade,
        later::{Marks, Region, UpgradeSet},
        world::{Kind, each},
    },
};
use crate::{
    Damaged, daily,
    necro::{self, ruleset},
    stored::{Envelope, Stored, Unreadable},
};

/// Versions 1 and 2, in which only necromancers are earned.
#[derive(Deserialize)]
struct OlderProfile {
    difficulty: Difficulty,
    hero: Hero,
    is_music_muted: bool,
    is_taught: bool,
    earned: Vec<Hero>,
    /// Version 1 lacks this field.
    #[serde(default)]
    unannounced: Vec<Hero>,
    results: Vec<Outcome>,
}

#[derive(Serialize, Deserialize)]
struct Profile {
    difficulty: Difficulty,
    hero: Hero,
    region: Region,
    curse: u8,
    is_music_muted: bool,
    auto_casts: bool,
    is_taught: bool,
    deeds: Vec<(Measure, u32)>,
    met: Vec<Kind>,
    evolutions: Vec<Upgrade>,
    earned: Vec<Prize>,
    unannounced: Vec<Prize>,
    results: Vec<Outcome>,
    runs: Vec<Outcome>,
    streak: Streak,
}

#[derive(Serialize, Deserialize)]
struct Outcome {
    setup: Setup,
    is_won: bool,
    score: u32,
    frames: u32,
    nights: u8,
    largest_horde: u16,
    /// Versions 1 and 2 lack this field and those after it, and hold results of the second ruleset.
    ruleset: Option<u8>,
    #[serde(default)]
    upgrades: UpgradeSet,
    killer: Option<Kind>,
    marks: Option<Marks>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Prize {
    Hero(Hero),
    Region(Region),
    Upgrade(Upgrade),
    Curse(u8),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Measure {
    Nights,
    NightsIn(Region),
    EndlessNights,
    Horde,
    Curse,
    Runs,
    Wins,
    WinsIn(Region),
    WinsAs(Hero),
    Kills,
    Raised,
    Bursts,
    Charges,
    GraveSteps,
    Evolutions,
}

#[derive(Serialize, Deserialize)]
struct Streak {
    last_day: u32,
    length: u32,
}

same_fields!(Streak, daily::Streak { last_day, length });
same_variants!(Prize, ruleset::Prize { Hero(hero), Region(region), Upgrade(upgrade), Curse(curse) });
same_variants!(Measure, ruleset::Measure {
    Nights, NightsIn(region), EndlessNights, Horde, Curse, Runs, Wins, WinsIn(region), WinsAs(hero), Kills, Raised,
    Bursts, Charges, GraveSteps, Evolutions
});

impl Stored for necro::Profile {
    const KEY: &'static str = "kletka.necro.profile";

    fn read(envelope: &Envelope) -> Result<Self, Unreadable> {
        match envelope.version {
            1 | 2 => Ok(read_older(envelope.parse()?)?),
            3 => Ok(read(envelope.parse()?)?),
            _ => Err(envelope.unknown_version()),
        }
    }

    fn write(&self) -> Envelope {
        let stored = Profile {
            difficulty: self.difficulty.into(),
            hero: self.hero.into(),
            region: self.region.into(),
            curse: self.curse,
            is_music_muted: self.is_music_muted,
            auto_casts: self.auto_casts,
            is_taught: self.is_taught,
            deeds: self.deeds.counts.iter().map(|&(measure, count)| (measure.into(), count)).collect(),
            met: each(&self.deeds.met),
            evolutions: each(&self.deeds.evolutions),
            earned: each(&self.earned),
            unannounced: each(&self.unannounced),
            results: each(&self.results.bests),
            runs: each(&self.results.runs),
            streak: self.streak.into(),
        };
        Envelope::new(3, &stored)
    }
}

fn read(stored: Profile) -> Result<necro::Profile, Damaged> {
    Ok(necro::Profile {
        difficulty: stored.difficulty.into(),
        hero: stored.hero.into(),
        region: stored.region.into(),
        curse: stored.curse,
        is_music_muted: stored.is_music_muted,
        auto_casts: stored.auto_casts,
        is_taught: stored.is_taught,
        deeds: necro::Deeds {
            counts: stored.deeds.into_iter().map(|(measure, count)| (measure.into(), count)).collect(),
            met: each(&stored.met),
            evolutions: each(&stored.evolutions),
        },
        earned: each(&stored.earned),
        unannounced: each(&stored.unannounced),
        streak: stored.streak.into(),
        results: necro::Results { bests: read_outcomes(stored.results)?, runs: read_outcomes(stored.runs)? },
    })
}

/// The best results are all that is known of the player's deeds, and they count toward the feats.
fn read_older(stored: OlderProfile) -> Result<necro::Profile, Damaged> {
    let prizes = |heroes: Vec<Hero>| heroes.into_iter().map(|hero| Prize::Hero(hero).into()).collect();
    let bests = read_outcomes(stored.results)?;
    let mut deeds = necro::Deeds::default();
    for &best in &bests {
        deeds.note_progress(best, 0);
        if best.setup.mode != necro::Mode::Fight {
            deeds.note_win(best);
        }
    }
    Ok(necro::Profile {
        difficulty: stored.difficulty.into(),
        hero: stored.hero.into(),
        is_music_muted: stored.is_music_muted,
        is_taught: stored.is_taught,
        deeds,
        earned: prizes(stored.earned),
        unannounced: prizes(stored.unannounced),
        results: necro::Results { bests, runs: Vec::new() },
        ..necro::Profile::default()
    })
}

fn read_outcomes(stored: Vec<Outcome>) -> Result<Vec<necro::Outcome>, Damaged> {
    let read = |stored: Outcome| {
        Ok(necro::Outcome {
            setup: stored.setup.try_into()?,
            ruleset: stored.ruleset.unwrap_or(2),
            is_won: stored.is_won,
            score: stored.score,
            frames: stored.frames,
            nights: stored.nights,
            largest_horde: stored.largest_horde,
            upgrades: stored.upgrades.into(),
            killer: stored.killer.map(Into::into),
            marks: stored.marks.map(Into::into).unwrap_or_default(),
        })
    };
    stored.into_iter().map(read).collect()
}

impl From<necro::Outcome> for Outcome {
    fn from(outcome: necro::Outcome) -> Self {
        Self {
            setup: outcome.setup.into(),
            is_won: outcome.is_won,
            score: outcome.score,
            frames: outcome.frames,
            nights: outcome.nights,
            largest_horde: outcome.largest_horde,
            ruleset: Some(outcome.ruleset),
            upgrades: outcome.upgrades.into(),
            killer: outcome.killer.map(Into::into),
            marks: Some(outcome.marks.into()),
        }
    }
}
