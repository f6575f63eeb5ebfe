//! `cargo lab replay`.

use std::path::PathBuf;

use kletka::necro::Run;
use serde::Deserialize;

use crate::{Outcome, in_file, read_text};

#[derive(clap::Args)]
pub struct Replay {
    /// The value that the site keeps under `kletka.necro`
    file: PathBuf,
}

#[derive(Deserialize)]
struct Save {
    data: Run,
}

impl Replay {
    pub fn run(self) -> Outcome {
        let text = read_text(&self.file)?;
        let Save { data: run } = serde_json::from_str(&text).map_err(in_file(&self.file))?;
        run.check().map_err(|fault| in_file(&self.file)(format!("the save is damaged: {fault}")))?;
        let mut replay = run.replay();
        while !replay.is_over() {
            replay.step();
        }
        Ok(serde_json::to_string(replay.world())?)
    }
}
