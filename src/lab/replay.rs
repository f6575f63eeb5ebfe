//! `cargo lab replay`: plays a save again from its inputs, and prints the world.

use std::path::PathBuf;

use kletka::{
    necro::Game,
    stored::{Envelope, Stored, necro::world_as_json},
};
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::{Outcome, in_file, read_text};

#[derive(clap::Args)]
pub struct Replay {
    /// The value that the site keeps under `kletka.necro`
    file: PathBuf,
}

/// A file that names no version is of the first.
#[derive(Deserialize)]
struct Save {
    version: Option<u32>,
    data: Box<RawValue>,
}

impl Replay {
    pub fn run(self) -> Outcome {
        let Save { version, data } =
            serde_json::from_str(&read_text(&self.file)?).map_err(in_file(&self.file))?;
        let game =
            Game::read(&Envelope { version: version.unwrap_or(1), data }).map_err(in_file(&self.file))?;
        Ok(world_as_json(&game.replay().finish())?)
    }
}
