//! What the fuzz targets share: their first inputs, and the checks on whatever has been read.

#[path = "../../tests/common/memory.rs"]
pub mod browser;
pub mod life;

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use kletka::stored::Stored;

/// Writes a target's first inputs into the folder that `scripts/fuzz` names in `CORPUS`.
pub fn seed_the_corpus(seeds: impl IntoIterator<Item = Vec<u8>>) {
    let Some(corpus) = env::var_os("CORPUS").map(PathBuf::from) else { return };
    for (number, seed) in seeds.into_iter().enumerate() {
        fs::write(corpus.join(format!("seed-{number}")), seed).unwrap();
    }
}

/// The name and the text of every file in a folder of the project, and in the folders within it.
pub fn samples(folder: impl AsRef<Path>) -> Vec<(String, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder);
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let mut found = Vec::new();
    for path in paths {
        if path.is_dir() {
            found.extend(samples(path));
        } else if let Ok(text) = fs::read_to_string(&path) {
            found.push((path.file_name().unwrap().display().to_string(), text));
        }
    }
    found
}

/// Gives what a page finds after it has stored the value and been reloaded. That must be stored the same way again.
pub fn reloaded<T: Stored>(value: &T) -> T {
    let stored = value.write();
    let found = T::read(&stored).unwrap_or_else(|fault| panic!("{}: {fault}: {stored:?}", T::KEY));
    assert_eq!(found.write(), stored, "{} has changed in a reload", T::KEY);
    found
}
