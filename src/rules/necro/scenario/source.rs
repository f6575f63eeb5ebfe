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
    ($($name:literal),*) => {
        &[$(Drawn { name: $name, text: include_str!(concat!("../../../../scenarios/", $name, ".txt")) }),*]
    };
}

/// The drawn scenarios, easiest first. A ruleset names the ones that its runs are played on.
pub const DRAWN: &[Drawn] = drawn!(
    "first-night",
    "old-rows",
    "firing-range",
    "shield-wall",
    "catacombs",
    "ring",
    "crossroads",
    "mothership"
);

/// Where a scenario comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Source {
    /// An index into [`DRAWN`].
    Drawn(usize),
    Generated,
}

impl Source {
    pub const LESSON: Self = Self::Drawn(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..DRAWN.len()).map(Self::Drawn).chain([Self::Generated])
    }

    pub fn name(self) -> &'static str {
        if let Self::Drawn(index) = self { DRAWN[index].name } else { "generated" }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|source| source.name() == name)
    }

    /// After the last drawn scenario come generated ones.
    pub fn next(self) -> Self {
        Self::all().skip_while(|&source| source != self).nth(1).unwrap_or(Self::Generated)
    }
}
