//! `cargo lab duel`.

use kletka::{
    life::{
        battle::Colour,
        duel::{self, ComputerTurn, Duel, Level, Move, Opponent, random_move},
    },
    rng::Seed,
};
use serde::Serialize;

use crate::{Outcome, output::line};

#[derive(clap::Args)]
pub struct Match {
    /// The level whose wins are counted. It starts every other game
    #[arg(long)]
    level: Player,
    #[arg(long)]
    against: Player,
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    #[arg(long, default_value = "1")]
    seed: Seed,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Player {
    Random,
    Easy,
    Medium,
    Hard,
}

#[derive(Default, Serialize)]
struct Report {
    games: u32,
    wins: u32,
    draws: u32,
    starter_wins: u32,
}

impl Match {
    pub fn run(self) -> Outcome {
        let mut report = Report { games: self.games, ..Report::default() };
        for game in 0..self.games {
            let colour = Colour::BOTH[game as usize % 2];
            match self.play(colour, self.seed.branch(game.into()))? {
                duel::Outcome::Drawn => report.draws += 1,
                duel::Outcome::Won(winner) => {
                    report.wins += u32::from(winner == colour);
                    report.starter_wins += u32::from(winner == Colour::White);
                }
            }
        }
        line(&report)
    }

    /// Plays one game, in which `level` has the colour that is given.
    fn play(&self, colour: Colour, seed: Seed) -> Result<duel::Outcome, duel::Refusal> {
        let mut duel = Duel::new(seed, Opponent::Person);
        loop {
            if let Some(outcome) = duel.position().outcome() {
                return Ok(outcome);
            }
            let player = if duel.position().side_to_move() == colour { self.level } else { self.against };
            duel.play(player.choose(&duel))?;
        }
    }
}

impl Player {
    fn choose(self, duel: &Duel) -> Move {
        let (position, seed) = (duel.position(), duel.seed_of_the_turn());
        let level = match self {
            Self::Random => return random_move(position, &mut seed.rng()),
            Self::Easy => Level::Easy,
            Self::Medium => Level::Medium,
            Self::Hard => Level::Hard,
        };
        ComputerTurn::new(*position, level, seed).choose()
    }
}
