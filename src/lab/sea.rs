//! `cargo lab sea`.

use std::{
    path::{Path, PathBuf},
    time::Instant,
};

use kletka::{
    rng::Seed,
    sea::{Fleet, Level, trials},
};

use crate::{Outcome, in_file, read_text};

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

fn read_fleets(path: &Path) -> Result<Vec<Fleet>, String> {
    let text = read_text(path)?;
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|line| !line.1.is_empty());
    let fleets = lines.map(|(number, line)| line.parse().map_err(|fault| format!("line {number}: {fault}")));
    let fleets: Vec<Fleet> = fleets.collect::<Result<_, _>>().map_err(in_file(path))?;
    if fleets.is_empty() { Err(in_file(path)("there are no fleets in it")) } else { Ok(fleets) }
}

impl Measure {
    pub fn run(self) -> Outcome {
        let (games, mut rng) = (self.games.unwrap_or_default(), self.seed.rng());
        if let Some(other) = self.against {
            let wins = (0..games).filter(|_| trials::beats(self.level, other, &mut rng)).count();
            return Ok(format!(r#"{{"games":{games},"wins":{wins}}}"#));
        }
        let fleets = match &self.fleets {
            Some(path) => read_fleets(path)?,
            None => (0..games).filter_map(|_| Some(self.family?.place(&mut rng))).collect(),
        };
        let began = Instant::now();
        let shots: Vec<f64> = fleets
            .iter()
            .map(|&fleet| {
                trials::shots_to_sink(self.level, fleet, &vec![fleet; self.seen.into()], &mut rng).into()
            })
            .collect();
        let (games, total) = (shots.len() as f64, shots.iter().sum::<f64>());
        let (mean, ms_per_shot) = (total / games, began.elapsed().as_secs_f64() * 1000.0 / total);
        let error =
            (shots.iter().map(|shots| (shots - mean).powi(2)).sum::<f64>() / (games - 1.0).max(1.0) / games)
                .sqrt();
        Ok(format!(
            r#"{{"games":{games},"mean_shots":{mean:.3},"standard_error":{error:.3},"ms_per_shot":{ms_per_shot:.4}}}"#
        ))
    }
}
