//! `cargo lab puzzle`.

use std::time::Instant;

use kletka::{
    rng::Seed,
    sea::{
        Area,
        puzzle::{Difficulty, Line, Maker, Piece, Puzzle},
    },
};
use serde::Serialize;

use crate::{
    Outcome,
    output::{Decimal, line},
};

#[derive(clap::Args)]
pub struct Make {
    #[arg(long)]
    level: Difficulty,
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    count: u32,
    #[arg(long, default_value = "1")]
    seed: Seed,
}

#[derive(Serialize)]
struct Report {
    puzzles: Vec<Printed>,
    worst_ms: Decimal<3>,
}

#[derive(Serialize)]
struct Printed {
    rows: Vec<u32>,
    columns: Vec<u32>,
    solution: String,
    given: String,
}

impl Make {
    pub fn run(self) -> Outcome {
        let mut worst_ms = 0.0_f64;
        let make = |index: u32| {
            let began = Instant::now();
            let puzzle = Maker::new(self.level, self.seed.branch(index.into())).finish();
            worst_ms = worst_ms.max(began.elapsed().as_secs_f64() * 1000.0);
            printed(&puzzle)
        };
        let puzzles = (0..self.count).map(make).collect();
        line(&Report { puzzles, worst_ms: Decimal(worst_ms) })
    }
}

fn printed(puzzle: &Puzzle) -> Printed {
    let clues = puzzle.clues();
    let counts = |vertical| {
        Line::all().filter(|line| line.is_vertical() == vertical).map(|line| clues.count(line)).collect()
    };
    let symbol = |cell| match clues.piece(cell) {
        None => '?',
        Some(Piece::Water) => '.',
        Some(Piece::OneDecker) => 'o',
        Some(Piece::LeftEnd) => '<',
        Some(Piece::RightEnd) => '>',
        Some(Piece::TopEnd) => '^',
        Some(Piece::BottomEnd) => 'v',
        Some(Piece::Middle) => '#',
    };
    Printed {
        rows: counts(false),
        columns: counts(true),
        solution: puzzle.solution().to_string(),
        given: Area::ALL.cells().map(symbol).collect(),
    }
}
