//! `cargo lab sea`.

use std::{
    path::{Path, PathBuf},
    time::Instant,
};

use kletka::{
    rng::Seed,
    sea::{Ending, Fleet, Level, Log, Ruleset, Side, Turn, trials},
};
use serde::Serialize;

use crate::{
    Outcome, in_file,
    output::{Decimal, line},
    read_text,
};

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("trial").required(true)))]
pub struct Measure {
    #[arg(long)]
    level: Level,
    #[arg(long, default_value = "school")]
    rules: Ruleset,
    /// Sink each fleet in this file: one a line, 100 characters, . water and # a deck, or a to e in a Classic fleet
    #[arg(long, group = "trial")]
    fleets: Option<PathBuf>,
    /// Sink fleets that are made up in this way
    #[arg(long, group = "trial", requires = "games")]
    family: Option<trials::Family>,
    /// Play whole battles against this level
    #[arg(long, group = "trial", requires = "games")]
    against: Option<Level>,
    #[arg(long, conflicts_with = "fleets", value_parser = clap::value_parser!(u32).range(1..))]
    games: Option<u32>,
    /// Show the shooter each fleet in this many earlier battles
    #[arg(long, default_value = "0", conflicts_with = "against", value_parser = clap::value_parser!(u8).range(..=8))]
    seen: u8,
    #[arg(long, default_value = "1")]
    seed: Seed,
}

#[derive(Serialize)]
struct Report {
    games: usize,
    mean_shots: Decimal<3>,
    standard_error: Decimal<3>,
    ms_per_shot: Decimal<4>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mean_turns: Option<Decimal<3>>,
}

#[derive(Serialize)]
struct Duels {
    games: usize,
    wins: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    draws: Option<usize>,
    /// The turns of both sides in a battle, where a turn is one volley.
    #[serde(skip_serializing_if = "Option::is_none")]
    median_turns: Option<usize>,
}

fn read_fleets(ruleset: Ruleset, path: &Path) -> Result<Vec<Fleet>, String> {
    let text = read_text(path)?;
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, row)| !row.is_empty());
    let fleets = lines
        .map(|(number, row)| Fleet::parse(ruleset, row).map_err(|fault| format!("line {number}: {fault}")));
    let fleets: Vec<Fleet> = fleets.collect::<Result<_, _>>().map_err(in_file(path))?;
    if fleets.is_empty() { Err(in_file(path)("there are no fleets in it")) } else { Ok(fleets) }
}

impl Measure {
    pub fn run(self) -> Outcome {
        let games = 0..self.games.unwrap_or_default();
        let mut rng = self.seed.rng();
        if let Some(other) = self.against {
            let logs = games.map(|_| trials::duel(self.rules, self.level, other, &mut rng));
            return line(&duels(self.rules.turn(), logs));
        }
        let fleets = match &self.fleets {
            Some(path) => read_fleets(self.rules, path)?,
            None => games.filter_map(|_| Some(self.family?.place(self.rules, &mut rng))).collect(),
        };
        let began = Instant::now();
        let sink = |&fleet: &Fleet| {
            let log = trials::sink(self.level, fleet, &vec![fleet; self.seen.into()], &mut rng);
            (log.shots().len() as f64, log.volleys(Side::First).count() as f64)
        };
        let (shots, turns): (Vec<f64>, Vec<f64>) = fleets.iter().map(sink).unzip();
        let milliseconds = began.elapsed().as_secs_f64() * 1000.0;
        let count = shots.len() as f64;
        let total: f64 = shots.iter().sum();
        let mean = total / count;
        let variance = shots.iter().map(|shots| (shots - mean).powi(2)).sum::<f64>() / (count - 1.0).max(1.0);
        line(&Report {
            games: shots.len(),
            mean_shots: Decimal(mean),
            standard_error: Decimal((variance / count).sqrt()),
            ms_per_shot: Decimal(milliseconds / total),
            mean_turns: (self.rules.turn() == Turn::Salvo)
                .then(|| Decimal(turns.iter().sum::<f64>() / count)),
        })
    }
}

fn duels(turn: Turn, logs: impl Iterator<Item = Log>) -> Duels {
    let volleys = |log: &Log| Side::BOTH.into_iter().flat_map(|side| log.volleys(side)).count();
    let (endings, mut turns): (Vec<_>, Vec<_>) = logs.map(|log| (log.ending(), volleys(&log))).unzip();
    let count = |ending| endings.iter().filter(|&&found| found == Some(ending)).count();
    turns.sort_unstable();
    Duels {
        games: endings.len(),
        wins: count(Ending::Won(Side::First)),
        draws: (turn == Turn::Salvo).then(|| count(Ending::Draw)),
        median_turns: turns.get(turns.len() / 2).copied().filter(|_| turn != Turn::UntilAMiss),
    }
}
