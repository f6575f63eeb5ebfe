//! A scenario is a map with what stands on it, read from text or generated.

mod generate;
mod source;
mod text;

pub use generate::MapPlan;
pub use source::{DRAWN, Drawn, Source};
pub use text::{ScenarioError, ScenarioFault};

use crate::necro::{Bonus, Kind, Map, Pos, Spell};

/// A bonus where it lies.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pickup {
    pub at: Pos,
    pub bonus: Bonus,
}

/// A scenario's own words in one language.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Blurb {
    pub language: String,
    pub title: String,
    pub description: String,
}

/// Where an alien starts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Placement {
    pub at: Pos,
    pub kind: Kind,
    pub squad: u16,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Scenario {
    pub blurbs: Vec<Blurb>,
    /// A lesson shows hints, has no alarm, and begins hurt.
    pub(super) lesson: bool,
    /// The last of the spells that the necromancer knows, which is introduced. Without a new spell, he knows all.
    pub(super) new_spell: Option<Spell>,
    pub(super) map: Map,
    pub(super) start: Pos,
    pub(super) aliens: Vec<Placement>,
    pub(super) graves: Vec<Pos>,
    pub(super) bonuses: Vec<Pickup>,
}
