//! What the suites of the three games share.

use kletka::stored::Stored;
use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2012), failure_persistence: None, ..Config::default() }
}

/// What a page finds after it has stored the value and been reloaded.
pub fn reloaded<T: Stored>(value: &T) -> T {
    let text = serde_json::to_string(&value.write()).unwrap();
    T::read(&serde_json::from_str(&text).unwrap()).unwrap()
}
