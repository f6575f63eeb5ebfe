//! Version 4 of `kletka.necro`. It is frozen.
//!
//! This version has the fields of version 3, and holds a game of any ruleset, the first included.

pub use super::v3::Game;
