//! `cargo lab sea`.

use std::{
    path::{Path, PathBuf},
    time::Instant,
};

use kletka::{
    rng::Seed,
    sea::{Fleet, Level, Ruleset, trials},
};
use serde::Serialize;

use crate::{
    Outcome, in_file,
    output::{Decimal, Score, line},
    read_text,
};

const RULESET: Ruleset = Ruleset::SCHOOL;

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("trial").required(true)))]
pub struct Measure {
    #[arg(long)]
    level: Level,
    /// Sink each fleet in this file: one a line, 100 characters, # a deck and . water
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
}

fn read_fleets(path: &Path) -> Result<Vec<Fleet>, String> {
    let text = read_text(path)?;
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, row)| !row.is_empty());
    let fleets = lines
        .map(|(number, row)| Fleet::parse(RULESET, row).map_err(|fault| format!("line {number}: {fault}")));
    let fleets: Vec<Fleet> = fleets.collect::<Result<_, _>>().map_err(in_file(path))?;
    if fleets.is_empty() { Err(in_file(path)("there are no fleets in it")) } else { Ok(fleets) }
}

impl Measure {
    pub fn run(self) -> Outcome {
        let games = self.games.unwrap_or_default();
        let mut rng = self.seed.rng();
        if let Some(other) = self.against {
            let wins = (0..games).filter(|_| trials::beats(RULESET, self.level, other, &mut rng)).count();
            return line(&Score { games, wins });
        }
        let fleets = match &self.fleets {
            Some(path) => read_fleets(path)?,
            None => (0..games).filter_map(|_| Some(self.family?.place(RULESET, &mut rng))).collect(),
        };
        let began = Instant::now();
        let shots: Vec<f64> = fleets
            .iter()
            .map(|&fleet| {
                trials::shots_to_sink(self.level, fleet, &vec![fleet; self.seen.into()], &mut rng).into()
            })
            .collect();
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
        })
    }
}
