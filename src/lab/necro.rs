//! `cargo lab necro`: lets a bot play many games, and reports how they went.

use std::{
    num::NonZero,
    path::{Path, PathBuf},
    thread,
    time::Instant,
};

use kletka::{
    necro::{
        Build, DRAWN, Difficulty, Ending, Hero, Mode, Ruleset, SECOND, Scenario, Setup, Source, State, World,
        bots::{Bot, Style},
    },
    rng::Seed,
    stored::Stored,
};
use serde::Serialize;

use crate::{
    Outcome, in_file,
    output::{Decimal, line},
    read_text,
};

/// The frame at which a run's early horde is counted.
const EARLY: u32 = 20 * SECOND as u32;

#[derive(clap::Args)]
pub struct Play {
    /// Print the drawn scenarios' names, easiest first
    #[arg(long, exclusive = true)]
    list: bool,
    #[arg(long, required_unless_present = "list")]
    bot: Option<Style>,
    /// A drawn scenario's name, `generated`, or a scenario file
    #[arg(long, required_unless_present_any = ["list", "run"])]
    scenario: Option<String>,
    /// Play whole runs, in place of a scenario
    #[arg(long, conflicts_with = "scenario")]
    run: bool,
    /// The upgrades that the sensible bot prefers. Without it, each game's seed picks them
    #[arg(long, conflicts_with = "scenario")]
    build: Option<Build>,
    #[arg(long, conflicts_with_all = ["scenario", "build"])]
    no_upgrades: bool,
    #[arg(long, required_unless_present = "list", value_parser = clap::value_parser!(u32).range(1..))]
    games: Option<u32>,
    #[arg(long, default_value = "1")]
    seed: Seed,
    #[arg(long)]
    no_bonuses: bool,
    /// Write the first run to a file, in the form of a save
    #[arg(long, conflicts_with_all = ["scenario", "no_upgrades", "no_bonuses"])]
    save: Option<PathBuf>,
    /// Also print the mean time of one step, the bot's thinking included
    #[arg(long)]
    timed: bool,
}

#[derive(Serialize)]
struct Report {
    games: u32,
    wins: usize,
    median_seconds: Option<Decimal<1>>,
    #[serde(flatten)]
    runs: Option<RunsReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    microseconds_per_step: Option<Decimal<2>>,
}

/// All but `nights` and `empty_share` are medians.
#[derive(Serialize)]
struct RunsReport {
    nights: Vec<usize>,
    horde_at_20_s: Option<Decimal<1>>,
    peak_horde: Option<Decimal<1>>,
    /// This is null if no game was won.
    winning_seconds: Option<Decimal<1>>,
    empty_share: Decimal<3>,
    upgrades: Option<Decimal<1>>,
}

/// What is measured of one game.
#[derive(Default)]
struct Played {
    is_won: bool,
    frames: u32,
    nights: u8,
    early_horde: usize,
    peak_horde: u16,
    empty_frames: u32,
    upgrades: usize,
    microseconds: f64,
}

impl Play {
    pub fn run(self) -> Outcome {
        let (Some(style), Some(games)) = (self.bot, self.games) else {
            return line(&DRAWN.iter().map(|drawn| drawn.name).collect::<Vec<_>>());
        };
        if let Some(path) = &self.save {
            let seed = self.seed.branch(0);
            let save = self.bot(style, seed).record(run_setup(seed)).write();
            std::fs::write(path, serde_json::to_string(&save)?).map_err(in_file(path))?;
        }
        let played = self.play_all(style, games)?;
        let frames: f64 = played.iter().map(|game| f64::from(game.frames)).sum();
        let seconds = |game: &Played| f64::from(game.frames) / f64::from(SECOND);
        let won = || played.iter().filter(|game| game.is_won);
        let runs = self.run.then(|| RunsReport {
            nights: (1..=Ruleset::CURRENT.run.nights.len() as u8)
                .map(|night| played.iter().filter(|game| game.nights >= night).count())
                .collect(),
            horde_at_20_s: median(played.iter().map(|game| game.early_horde as f64)),
            peak_horde: median(played.iter().map(|game| game.peak_horde.into())),
            winning_seconds: median(won().map(seconds)),
            empty_share: Decimal(
                played.iter().map(|game| f64::from(game.empty_frames)).sum::<f64>() / frames,
            ),
            upgrades: median(played.iter().map(|game| game.upgrades as f64)),
        });
        let step = played.iter().map(|game| game.microseconds).sum::<f64>() / frames;
        let median_seconds = median(played.iter().map(seconds));
        line(&Report {
            games,
            wins: won().count(),
            median_seconds,
            runs,
            microseconds_per_step: self.timed.then_some(Decimal(step)),
        })
    }

    /// The games are shared among the processor's cores. Each has its own seed, so their number changes no result.
    fn play_all(&self, style: Style, games: u32) -> Result<Vec<Played>, String> {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let share = |core: usize| -> Result<Vec<_>, String> {
            (0..games)
                .skip(core)
                .step_by(cores)
                .map(|game| self.play(style, self.seed.branch(game.into())))
                .collect()
        };
        thread::scope(|scope| {
            let threads: Vec<_> = (0..cores).map(|core| scope.spawn(move || share(core))).collect();
            let shares = threads.into_iter().map(|thread| thread.join().expect("a game does not panic"));
            Ok(shares.collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect())
        })
    }

    fn bot(&self, style: Style, seed: Seed) -> Bot {
        let bot = Bot::new(style, seed);
        if let Some(build) = self.build { bot.with_build(build) } else { bot }
    }

    fn play(&self, style: Style, seed: Seed) -> Result<Played, String> {
        let mut world = match &self.scenario {
            Some(name) => World::new(Ruleset::CURRENT, &scenario(name, seed)?, seed, Difficulty::Normal),
            None => run_setup(seed).world(),
        };
        let mut played = Played::default();
        let began = Instant::now();
        self.bot(style, seed).play(&mut world, |world| {
            self.withhold(world.edit());
            played.empty_frames +=
                u32::from(!world.aliens.iter().any(|alien| world.is_in_view(alien.body.at)));
            if world.frame == EARLY {
                played.early_horde = world.horde.len();
            }
        });
        Ok(Played {
            is_won: world.ending() == Some(Ending::Won),
            frames: world.frame,
            nights: world.nights_outlived(),
            peak_horde: world.tally.largest_horde,
            upgrades: world.upgrades.taken().len(),
            microseconds: began.elapsed().as_secs_f64() * 1e6,
            ..played
        })
    }

    /// Takes away what the flags forbid, as soon as it appears.
    fn withhold(&self, state: &mut State) {
        if self.no_bonuses {
            state.ground.bonuses.clear();
        }
        if let Some(run) = state.run.as_mut().filter(|_| self.no_upgrades) {
            run.souls = 0;
            state.course.has_free_choice = false;
            state.upgrades.set_offer(Vec::new());
        }
    }
}

fn run_setup(seed: Seed) -> Setup {
    Setup::run(Mode::Run, seed, Difficulty::Normal, Hero::Necromancer.into())
}

fn scenario(name: &str, seed: Seed) -> Result<Scenario, String> {
    let path = Path::new(name);
    match Source::named(name) {
        Some(source) => Ok(Ruleset::CURRENT.scenario(source, seed)),
        None if path.is_file() => read_text(path)?.parse().map_err(in_file(path)),
        None => Err(format!("{name} is neither a scenario nor a file; see --list")),
    }
}

fn median(values: impl Iterator<Item = f64>) -> Option<Decimal<1>> {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    let upper = *values.get(values.len() / 2)?;
    Some(Decimal(f64::midpoint(values[(values.len() - 1) / 2], upper)))
}
