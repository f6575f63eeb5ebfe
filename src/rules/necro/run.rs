//! One play of a scenario: how it began, the inputs so far, and the world that they led to.

use serde::{Deserialize, Serialize};

use super::{Command, DRAWN, Difficulty, Event, Scenario, World};
use crate::{Damaged, rng::Seed};

/// Stored as a drawn scenario's name, or `generated`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Source {
    /// An index into [`DRAWN`].
    Drawn(usize),
    Generated,
}

impl Source {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..DRAWN.len()).map(Self::Drawn).chain([Self::Generated])
    }

    pub fn name(self) -> &'static str {
        if let Self::Drawn(index) = self { DRAWN[index].0 } else { "generated" }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|source| source.name() == name)
    }

    /// After the last drawn scenario come generated ones.
    pub fn next(self) -> Self {
        Self::all().skip_while(|&source| source != self).nth(1).unwrap_or(Self::Generated)
    }

    pub fn scenario(self, seed: Seed) -> Scenario {
        match self {
            Self::Drawn(index) => DRAWN[index].1.parse().expect("a test reads every scenario"),
            Self::Generated => Scenario::generate(seed),
        }
    }
}

impl TryFrom<String> for Source {
    type Error = Damaged;

    fn try_from(name: String) -> Result<Self, Damaged> {
        Self::named(&name).ok_or(Damaged("scenario"))
    }
}

impl From<Source> for String {
    fn from(source: Source) -> Self {
        source.name().into()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub source: Source,
    pub seed: Seed,
    pub difficulty: Difficulty,
}

impl Setup {
    pub fn world(self) -> World {
        World::new(&self.source.scenario(self.seed), self.seed, self.difficulty)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    setup: Setup,
    /// Each command, with the number of frames played before it.
    inputs: Vec<(u32, Command)>,
    world: World,
}

impl Run {
    pub fn new(setup: Setup) -> Self {
        Self { setup, inputs: Vec::new(), world: setup.world() }
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn step(&mut self, command: Option<Command>) -> Vec<Event> {
        if self.world.is_ready() && self.world.ending().is_none() {
            self.inputs.extend(command.map(|command| (self.world.frame, command)));
        }
        self.world.step(command)
    }

    pub fn replay(&self) -> Replay {
        Replay { inputs: self.inputs.clone(), last_frame: self.world.frame, world: self.setup.world() }
    }

    pub fn check(&self) -> Result<(), Damaged> {
        let frames = self.inputs.iter().map(|input| input.0).chain([self.world.frame]);
        Damaged::unless(frames.is_sorted_by(|a, b| a < b), "inputs")?;
        self.world.check()
    }
}

/// A run played again from its setup and inputs alone.
#[derive(Debug, Clone)]
pub struct Replay {
    inputs: Vec<(u32, Command)>,
    last_frame: u32,
    world: World,
}

impl Replay {
    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn is_over(&self) -> bool {
        self.world.frame >= self.last_frame || self.world.ending().is_some()
    }

    pub fn step(&mut self) -> Vec<Event> {
        let input = self.inputs.binary_search_by_key(&self.world.frame, |input| input.0);
        self.world.step(input.ok().map(|index| self.inputs[index].1))
    }
}
