//! `cargo lab necro`: lets a bot play many games, and reports how they went.

mod career;
mod endless;
mod report;

use std::{
    num::NonZero,
    path::{Path, PathBuf},
    thread,
    time::Instant,
};

use kletka::{
    necro::{
        Build, DRAWN, Difficulty, Hero, Mode, Region, Ruleset, Scenario, Setup, Source, State, Terms, World,
        bots::{Bot, Style},
    },
    rng::Seed,
    stored::Stored,
};

use self::report::{Played, Report};
use crate::{Outcome, in_file, output::line, read_text};

#[derive(clap::Args)]
pub struct Play {
    /// Print the drawn scenarios' names, easiest first
    #[arg(long, exclusive = true)]
    list: bool,
    /// Print the names of the necromancers, regions, upgrades, evolutions and feats
    #[arg(long, exclusive = true)]
    catalogue: bool,
    #[arg(long, required_unless_present_any = ["list", "catalogue"])]
    bot: Option<Style>,
    /// A drawn scenario's name, `generated`, or a scenario file
    #[arg(long, required_unless_present_any = ["list", "catalogue", "run"])]
    scenario: Option<String>,
    /// Play whole runs, in place of a scenario
    #[arg(long, conflicts_with = "scenario")]
    run: bool,
    /// The upgrades that the sensible bot prefers. Without it, each game's seed picks them
    #[arg(long, conflicts_with = "scenario")]
    build: Option<Build>,
    #[arg(long, conflicts_with = "scenario")]
    hero: Option<Hero>,
    #[arg(long, conflicts_with = "scenario")]
    region: Option<Region>,
    /// How many of the curses lie on each run
    #[arg(long, conflicts_with = "scenario")]
    #[arg(value_parser = clap::value_parser!(u8).range(..=Ruleset::CURRENT.curses.len() as i64))]
    curse: Option<u8>,
    /// Play one player's runs in turn, from an empty profile
    #[arg(long, conflicts_with_all = ["scenario", "hero", "region", "curse"])]
    #[arg(conflicts_with_all = ["no_upgrades", "no_bonuses", "save", "timed"])]
    career: bool,
    /// Play one run in which the bot cannot be hurt, and then so many minutes of endless nights
    #[arg(long, value_name = "MINUTES", value_parser = clap::value_parser!(u32).range(1..=600))]
    #[arg(conflicts_with_all = ["scenario", "career", "games", "no_upgrades", "no_bonuses", "save", "timed"])]
    endless: Option<u32>,
    #[arg(long, conflicts_with_all = ["scenario", "build"])]
    no_upgrades: bool,
    #[arg(long, required_unless_present_any = ["list", "catalogue", "endless"])]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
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

impl Play {
    pub fn run(self) -> Outcome {
        if self.catalogue {
            return line(&report::catalogue());
        }
        if let Some((style, minutes)) = self.bot.zip(self.endless) {
            return line(&endless::play(self.run_setup(self.seed), self.bot(style, self.seed), minutes)?);
        }
        let (Some(style), Some(games)) = (self.bot, self.games) else {
            return line(&DRAWN.iter().map(|drawn| drawn.name).collect::<Vec<_>>());
        };
        if let Some(path) = &self.save {
            let seed = self.seed.branch(0);
            let save = self.bot(style, seed).record(self.run_setup(seed)).write();
            std::fs::write(path, serde_json::to_string(&save)?).map_err(in_file(path))?;
        }
        if self.career {
            let seeds = (0..games).map(|game| self.seed.branch(game.into()));
            return line(&career::play(seeds, |seed| self.bot(style, seed)));
        }
        line(&Report::of(&self.play_all(style, games)?, self.run, self.timed))
    }

    fn run_setup(&self, seed: Seed) -> Setup {
        let terms = Terms {
            hero: self.hero.unwrap_or_default(),
            region: self.region.unwrap_or_default(),
            curse: self.curse.unwrap_or(0),
            ..Terms::PLAIN
        };
        Setup::run(Mode::Run, seed, Difficulty::Normal, terms)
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
            None => self.run_setup(seed).world(),
        };
        let mut played = Played::default();
        let began = Instant::now();
        self.bot(style, seed).play(&mut world, |world| {
            self.withhold(world.edit());
            played.watch(world);
        });
        played.microseconds = began.elapsed().as_secs_f64() * 1e6;
        Ok(played.finished(&world))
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

fn scenario(name: &str, seed: Seed) -> Result<Scenario, String> {
    let path = Path::new(name);
    match Source::named(name) {
        Some(source) => Ok(Ruleset::CURRENT.scenario(source, seed)),
        None if path.is_file() => read_text(path)?.parse().map_err(in_file(path)),
        None => Err(format!("{name} is neither a scenario nor a file; see --list")),
    }
}
