//! `cargo lab life` and `cargo lab battle`.

use std::{
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
    time::Instant,
};

use kletka::{
    life::{
        Size,
        battle::{Colour, trial_battle},
        engine::{Choice, Runner},
        formats::{self, Format, MAX_BYTES, Misreading, Opened, Pattern, Remarks, Rulebook},
    },
    rng::Seed,
};
use serde::Serialize;

use crate::{
    Outcome, in_file,
    output::{Decimal, line},
};

#[derive(clap::Args)]
pub struct Run {
    #[command(flatten)]
    pattern: PatternFile,
    /// How many further generations to make
    #[arg(long)]
    generations: u64,
    #[arg(long, default_value = "auto")]
    engine: Choice,
    /// Save the result: .rle, .cells (or .txt) or .mc
    #[arg(long)]
    out: Option<PathBuf>,
}

#[derive(Serialize)]
struct Report {
    generation: u64,
    population: u128,
    rule: String,
    seconds: Decimal<6>,
}

fn format_of(path: &Path) -> Result<Format, String> {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let format = Format::ALL.into_iter().find(|format| extension == format.extension());
    format
        .or((extension == "txt").then_some(Format::Plaintext))
        .ok_or(in_file(path)("the name must end in .rle, .cells or .mc"))
}

fn read_file(path: &Path) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A pattern's file, and where its rule file may be.
#[derive(clap::Args)]
pub struct PatternFile {
    /// RLE, plaintext, Life 1.05, Life 1.06, macrocell or MCell, gzipped, in a zip or not
    file: PathBuf,
    /// A folder of .rule files, which are also looked for beside the pattern
    #[arg(long)]
    rules: Option<PathBuf>,
}

impl PatternFile {
    pub fn read(&self) -> Result<Pattern, String> {
        let fetch = |name: &str| {
            let mut folders = self.file.parent().into_iter().chain(self.rules.as_deref());
            folders.find_map(|folder| read_file(&folder.join(format!("{name}.rule"))).ok())
        };
        let bytes = read_file(&self.file).map_err(in_file(&self.file))?;
        let opened = Rulebook::with(&fetch).open([bytes]).map_err(in_file(&self.file))?;
        if let Opened::Pattern(_, Remarks { patterns, .. }) = &opened
            && patterns.len() > 1
        {
            eprintln!("note: this is the first of {} patterns in the file", patterns.len());
        }
        opened.pattern().map_err(in_file(&self.file))
    }
}

impl Run {
    pub fn run(self) -> Outcome {
        let format = self.out.as_deref().map(format_of).transpose()?;
        let pattern = self.pattern.read()?;

        let began = Instant::now();
        let mut runner = Runner::new(&pattern.board, self.engine)?;
        let outcome = runner.run(self.generations, &mut |_| true);
        let seconds = began.elapsed().as_secs_f64();
        let board = runner.board();
        outcome.map_err(|limit| format!("stopped at generation {}: {limit}", board.generation))?;

        if let Some((path, format)) = self.out.as_deref().zip(format) {
            let text = formats::write(&pattern.at(board.clone()), format);
            fs::write(path, text.map_err(in_file(path))?).map_err(in_file(path))?;
            if let Some(misreading) = Misreading::of(board, format) {
                eprintln!("warning: {misreading}");
            }
        }
        line(&Report {
            generation: board.generation,
            population: board.population(),
            rule: board.rule.to_string(),
            seconds: Decimal(seconds),
        })
    }
}

#[derive(clap::Args)]
pub struct Battles {
    #[arg(long, default_value = "200", value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    #[arg(long, default_value = "1")]
    seed: Seed,
}

impl Battles {
    pub fn run(self) -> Outcome {
        let wins = (0..self.games).filter(|&game| {
            let colour = Colour::BOTH[game as usize % 2];
            trial_battle(Size::FIRST, colour, self.seed.branch(game.into())).leader() == Some(colour)
        });
        line(&Score { games: self.games, wins: wins.count() })
    }
}

/// The result of a series of battles.
#[derive(Serialize)]
struct Score {
    games: u32,
    wins: usize,
}
