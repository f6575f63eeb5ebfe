//! The scenarios that the site offers: those drawn in `scenarios/`, and generated ones.

use super::Scenario;

/// A file in `scenarios/`.
#[derive(Debug, Clone, Copy)]
pub struct Drawn {
    pub name: &'static str,
    pub text: &'static str,
}

impl Drawn {
    pub fn scenario(self) -> Scenario {
        self.text.parse().expect("a test reads every scenario")
    }
}

macro_rules! drawn {
    ($folder:literal: $($name:literal),*) => {
        &[$(Drawn { name: $name, text: include_str!(concat!("../../../../", $folder, $name, ".txt")) }),*]
    };
}

/// The drawn scenarios, easiest first. A ruleset names the ones that its runs are played on.
pub const DRAWN: &[Drawn] = drawn!(
    "scenarios/":
    "first-night",
    "old-rows",
    "firing-range",
    "shield-wall",
    "catacombs",
    "ring",
    "crossroads",
    "mothership"
);

/// The maps that only runs are played on.
const RUN_MAPS: &[Drawn] = drawn!("scenarios/runs/": "fen", "drowned-village", "cloister", "nave");

/// Where a scenario comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Source {
    /// An index into [`DRAWN`].
    Drawn(usize),
    RunMap(usize),
    Generated,
}

impl Source {
    pub const LESSON: Self = Self::Drawn(0);

    /// Every source of a short fight.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..DRAWN.len()).map(Self::Drawn).chain([Self::Generated])
    }

    /// A generated map has no file.
    pub fn file(self) -> Option<Drawn> {
        match self {
            Self::Drawn(index) => Some(DRAWN[index]),
            Self::RunMap(index) => Some(RUN_MAPS[index]),
            Self::Generated => None,
        }
    }

    pub fn name(self) -> &'static str {
        self.file().map_or("generated", |file| file.name)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().chain((0..RUN_MAPS.len()).map(Self::RunMap)).find(|source| source.name() == name)
    }

    /// After the last drawn scenario come generated ones.
    pub fn next(self) -> Self {
        Self::all().skip_while(|&source| source != self).nth(1).unwrap_or(Self::Generated)
    }
}
