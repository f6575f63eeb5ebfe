//! Where a fight takes place: a map with what stands on it, read from text or generated.

mod generate;
pub(super) mod map;
mod source;
mod text;

pub use map::{Dir, Map, Pos};
pub use source::{DRAWN, Source};
pub use text::{ScenarioError, ScenarioFault};

use super::{Bonus, Kind};

/// A scenario's own words in one language.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Blurb {
    pub language: String,
    pub title: String,
    pub description: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Scenario {
    pub blurbs: Vec<Blurb>,
    /// A lesson shows hints, has no alarm, and begins hurt.
    pub(super) lesson: bool,
    pub(super) map: Map,
    pub(super) start: Pos,
    /// Each with its squad.
    pub(super) aliens: Vec<(Pos, Kind, u16)>,
    pub(super) bonuses: Vec<(Pos, Bonus)>,
}
