//! What earlier releases stored and shared. The samples under `tests/fixtures/` were written by those releases.

mod archive;
mod backups;
#[allow(dead_code, reason = "this suite needs only the seeded cases")]
#[path = "../common/mod.rs"]
mod common;
mod damage;
mod edits;
mod fights;
#[path = "../common/memory.rs"]
mod memory;
mod samples;
mod sea;
mod tabs;

use std::{fs, path::PathBuf};

use kletka::stored::{Stored, Unreadable};

fn fixtures() -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "fixtures"].iter().collect()
}

fn sample(name: &str) -> String {
    fs::read_to_string(fixtures().join(name)).unwrap().trim_end().to_owned()
}

fn read<T: Stored>(text: &str) -> Result<T, Unreadable> {
    T::read(&serde_json::from_str(text)?)
}

fn open<T: Stored>(name: &str) -> T {
    read(&sample(name)).unwrap_or_else(|fault| panic!("{name}: {fault}"))
}

fn write(value: &impl Stored) -> String {
    serde_json::to_string(&value.write()).unwrap()
}
