//! `cargo lab necro`.

use std::{path::Path, time::Instant};

use kletka::{
    necro::{
        DRAWN, Difficulty, Ending, Ruleset, SECOND, Scenario, Source, World,
        bots::{Bot, Style},
    },
    rng::Seed,
};
use serde::Serialize;

use crate::{
    Outcome, in_file,
    output::{Decimal, line},
    read_text,
};

#[derive(clap::Args)]
pub struct Play {
    /// Print the drawn scenarios' names, easiest first
    #[arg(long, exclusive = true)]
    list: bool,
    #[arg(long, required_unless_present = "list")]
    bot: Option<Style>,
    /// A drawn scenario's name, `generated`, or a scenario file
    #[arg(long, required_unless_present = "list")]
    scenario: Option<String>,
    #[arg(long, required_unless_present = "list", value_parser = clap::value_parser!(u32).range(1..))]
    games: Option<u32>,
    #[arg(long, default_value = "1")]
    seed: Seed,
    #[arg(long)]
    no_bonuses: bool,
    /// Also print the mean time of one step, the bot's thinking included
    #[arg(long)]
    timed: bool,
}

#[derive(Serialize)]
struct Report {
    games: u32,
    wins: u32,
    median_seconds: Decimal<1>,
    #[serde(skip_serializing_if = "Option::is_none")]
    microseconds_per_step: Option<Decimal<2>>,
}

fn scenario(name: &str, seed: Seed) -> Result<Scenario, String> {
    let path = Path::new(name);
    match Source::named(name) {
        Some(source) => Ok(source.scenario(seed)),
        None if path.is_file() => read_text(path)?.parse().map_err(in_file(path)),
        None => Err(format!("{name} is neither a scenario nor a file; see --list")),
    }
}

impl Play {
    pub fn run(self) -> Outcome {
        let (Some(style), Some(name), Some(games)) = (self.bot, self.scenario, self.games) else {
            return line(&DRAWN.map(|drawn| drawn.name));
        };
        let mut wins = 0;
        let mut frames = Vec::new();
        let began = Instant::now();
        for seed in (0..games).map(|game| self.seed.branch(game.into())) {
            let mut world = World::new(Ruleset::CURRENT, &scenario(&name, seed)?, seed, Difficulty::Normal);
            if self.no_bonuses {
                world.bonuses.clear();
            }
            Bot::new(style, seed).play(&mut world);
            wins += u32::from(world.ending() == Some(Ending::Won));
            frames.push(f64::from(world.frame));
        }
        frames.sort_by(f64::total_cmp);
        let median =
            f64::midpoint(frames[(frames.len() - 1) / 2], frames[frames.len() / 2]) / f64::from(SECOND);
        let step = began.elapsed().as_secs_f64() * 1e6 / frames.iter().sum::<f64>();
        let microseconds_per_step = self.timed.then_some(Decimal(step));
        line(&Report { games, wins, median_seconds: Decimal(median), microseconds_per_step })
    }
}
