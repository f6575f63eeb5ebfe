//! Runs the rules without a browser. Each command prints one line of JSON.

mod duel;
mod identify;
mod life;
mod necro;
mod output;
mod puzzle;
mod replay;
mod sea;
mod soups;

use std::process::ExitCode;

use clap::Parser;
use kletka::life::memory;

/// A terminal can spare more than a tab can.
const LIFE_ROOM: usize = memory::MEGABYTE.saturating_mul(6144);

/// What a command prints, or why it could not.
type Outcome = Result<String, Box<dyn std::error::Error>>;

/// Kletka's rules without a browser: pattern files, bots and measurements.
#[derive(Parser)]
#[command(name = "cargo lab")]
enum Command {
    /// Run a Life pattern file, and convert it
    Life(life::Run),
    /// Say what a Life pattern is, or what becomes of it
    Identify(identify::Identify),
    /// Search random soups of Life, and count the objects that they leave
    Soups(soups::Search),
    /// Play Life's Battle: the computer against a player who clusters its pieces at random
    Battle(life::Battles),
    /// Play Life's duel: one level of the computer against another
    Duel(duel::Match),
    /// Measure a Battleship opponent
    Sea(sea::Measure),
    /// Make puzzles of Battleship solitaire
    Puzzle(puzzle::Make),
    /// Let a bot play Necromancer
    Necro(necro::Play),
    /// Play a Necromancer save again from its inputs, and print the world that they lead to
    Replay(replay::Replay),
}

fn main() -> ExitCode {
    memory::set_room(LIFE_ROOM);
    let outcome = match Command::try_parse() {
        Ok(Command::Life(command)) => command.run(),
        Ok(Command::Identify(command)) => command.run(),
        Ok(Command::Soups(command)) => command.run(),
        Ok(Command::Battle(command)) => command.run(),
        Ok(Command::Duel(command)) => command.run(),
        Ok(Command::Sea(command)) => command.run(),
        Ok(Command::Puzzle(command)) => command.run(),
        Ok(Command::Necro(command)) => command.run(),
        Ok(Command::Replay(command)) => command.run(),
        Err(usage) => {
            let _ = usage.print();
            return ExitCode::from(u8::from(usage.use_stderr()));
        }
    };
    match &outcome {
        Ok(json) => println!("{json}"),
        Err(cause) => eprintln!("error: {cause}"),
    }
    ExitCode::from(u8::from(outcome.is_err()))
}

/// Names the file that a fault was found in.
fn in_file<E: std::fmt::Display>(path: &std::path::Path) -> impl Fn(E) -> String {
    move |fault| format!("{}: {fault}", path.display())
}

/// Text as any editor may have saved it, with one kind of line end and no byte order mark.
fn read_text(path: &std::path::Path) -> Result<String, String> {
    let bytes = std::fs::read(path).map_err(in_file(path))?;
    let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}
