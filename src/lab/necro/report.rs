//! What is measured of a bot's games, and the line that reports them.

use std::collections::BTreeMap;

use clap::ValueEnum;
use kletka::necro::{Ruleset, SECOND, Upgrade, World};
use serde::Serialize;

use crate::output::Decimal;

const RULES: &Ruleset = Ruleset::CURRENT;
/// The frame at which a run's early horde is counted.
const EARLY: u32 = 20 * SECOND as u32;

/// What is measured of one game.
#[derive(Default)]
pub struct Played {
    is_won: bool,
    frames: u32,
    nights: u8,
    early_horde: usize,
    peak_horde: u16,
    empty_frames: u32,
    /// An upgrade is listed once for every rank.
    picks: Vec<Upgrade>,
    pub microseconds: f64,
}

impl Played {
    /// Call this after every frame.
    pub fn watch(&mut self, world: &World) {
        self.empty_frames += u32::from(!world.aliens.iter().any(|alien| world.is_in_view(alien.body.at)));
        if world.frame == EARLY {
            self.early_horde = world.horde.len();
        }
    }

    pub fn finished(self, world: &World) -> Self {
        Self {
            is_won: world.is_won(),
            frames: world.frame,
            nights: world.nights_outlived(),
            peak_horde: world.tally.largest_horde,
            picks: world.upgrades.taken().to_vec(),
            ..self
        }
    }

    fn seconds(&self) -> f64 {
        f64::from(self.frames) / f64::from(SECOND)
    }

    /// The picks that two games have in common, rank for rank, as a share of the mean number of their picks.
    fn shared_with(&self, other: &Self) -> f64 {
        let rank = |game: &Self, upgrade| game.picks.iter().filter(|&&pick| pick == upgrade).count();
        let common: usize =
            RULES.upgrades.everything().map(|pick| rank(self, pick).min(rank(other, pick))).sum();
        2.0 * common as f64 / (self.picks.len() + other.picks.len()).max(1) as f64
    }
}

#[derive(Serialize)]
pub struct Report {
    games: usize,
    wins: usize,
    median_seconds: Option<Decimal<1>>,
    #[serde(flatten)]
    runs: Option<RunsReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unlocks: Option<Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    microseconds_per_step: Option<Decimal<2>>,
}

/// The sizes of the horde, the time and the number of upgrades are medians.
#[derive(Serialize)]
struct RunsReport {
    nights: Vec<usize>,
    horde_at_20_s: Option<Decimal<1>>,
    peak_horde: Option<Decimal<1>>,
    /// This is null if no game was won.
    winning_seconds: Option<Decimal<1>>,
    empty_share: Decimal<3>,
    upgrades: Option<Decimal<1>>,
    evolved: usize,
    picks: BTreeMap<String, usize>,
    /// This is null unless two games were won.
    shared_picks: Option<Decimal<3>>,
}

impl Report {
    pub fn of(played: &[Played], are_runs: bool, is_timed: bool) -> Self {
        let step = played.iter().map(|game| game.microseconds).sum::<f64>() / frames(played);
        Self {
            games: played.len(),
            wins: played.iter().filter(|game| game.is_won).count(),
            median_seconds: median(played.iter().map(Played::seconds)),
            runs: are_runs.then(|| RunsReport::of(played)),
            unlocks: None,
            microseconds_per_step: is_timed.then_some(Decimal(step)),
        }
    }
}

impl RunsReport {
    fn of(played: &[Played]) -> Self {
        let won: Vec<_> = played.iter().filter(|game| game.is_won).collect();
        let pairs = (0..won.len()).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
        let shares: Vec<_> = pairs.map(|(earlier, later)| won[earlier].shared_with(won[later])).collect();
        let takers = |upgrade| (name_of(upgrade), count(played, |game| game.picks.contains(&upgrade)));
        let is_evolution = |&pick: &Upgrade| RULES.upgrades.evolution(pick).is_some();
        Self {
            nights: (1..=RULES.run.nights.len() as u8)
                .map(|night| count(played, |game| game.nights >= night))
                .collect(),
            horde_at_20_s: median(played.iter().map(|game| game.early_horde as f64)),
            peak_horde: median(played.iter().map(|game| game.peak_horde.into())),
            winning_seconds: median(won.iter().map(|game| game.seconds())),
            empty_share: Decimal(
                played.iter().map(|game| f64::from(game.empty_frames)).sum::<f64>() / frames(played),
            ),
            upgrades: median(played.iter().map(|game| game.picks.len() as f64)),
            evolved: count(played, |game| game.picks.iter().any(is_evolution)),
            picks: RULES.upgrades.everything().map(takers).collect(),
            shared_picks: (!shares.is_empty())
                .then(|| Decimal(shares.iter().sum::<f64>() / shares.len() as f64)),
        }
    }
}

/// The names that the lab's flags and fields use.
#[derive(Serialize)]
pub struct Catalogue {
    heroes: Vec<String>,
    regions: Vec<String>,
    upgrades: Vec<String>,
    evolutions: Vec<String>,
    feats: Vec<&'static str>,
}

pub fn catalogue() -> Catalogue {
    Catalogue {
        heroes: RULES.heroes.iter().map(|row| name_of(row.hero)).collect(),
        regions: RULES.regions.iter().map(|row| name_of(row.region)).collect(),
        upgrades: RULES.upgrades.all().map(|row| name_of(row.upgrade)).collect(),
        evolutions: RULES.upgrades.evolutions.iter().map(|row| name_of(row.upgrade)).collect(),
        feats: RULES.feats.iter().map(|feat| feat.name).collect(),
    }
}

fn name_of(value: impl ValueEnum) -> String {
    value.to_possible_value().expect("every value has a name").get_name().to_owned()
}

fn count(played: &[Played], holds: impl Fn(&Played) -> bool) -> usize {
    played.iter().filter(|game| holds(game)).count()
}

fn frames(played: &[Played]) -> f64 {
    played.iter().map(|game| f64::from(game.frames)).sum()
}

fn median(values: impl Iterator<Item = f64>) -> Option<Decimal<1>> {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    let upper = *values.get(values.len() / 2)?;
    Some(Decimal(f64::midpoint(values[(values.len() - 1) / 2], upper)))
}
