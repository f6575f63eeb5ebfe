//! One fight or run: how it began, the inputs so far, and the world that they led to.

use crate::{
    Damaged,
    necro::{Command, Event, Setup, Step, World},
};

/// An endless game that has more inputs than this at a dawn forgets them, and its replay begins at that dawn.
const MOST_INPUTS: usize = 5000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Input {
    /// The number of frames played before the command.
    pub frame: u32,
    pub command: Command,
}

/// What is known of how a game was played, which its result says too.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Marks {
    /// Whether the game has been loaded from a save.
    pub has_load: bool,
    /// Whether it is the player's first attempt at a day's run.
    pub is_first_attempt: bool,
    /// The score of the friend who sent it.
    pub to_beat: Option<u32>,
}

#[derive(Debug, Clone)]
pub struct Game {
    pub(crate) setup: Setup,
    pub(crate) marks: Marks,
    /// The world before the first frame. The replay starts from this world, whatever the scenario has become since.
    pub(crate) opening: World,
    pub(crate) inputs: Vec<Input>,
    pub(crate) world: World,
}

impl Game {
    pub fn new(setup: Setup) -> Self {
        Self::with_opening(setup, setup.world())
    }

    pub fn with_opening(setup: Setup, opening: World) -> Self {
        Self { setup, marks: Marks::default(), inputs: Vec::new(), world: opening.clone(), opening }
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn marks(&self) -> Marks {
        self.marks
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// Plays a frame as [`World::step`] does. A spell is recorded even if it is refused, since hints count presses.
    pub fn step(&mut self, command: Option<Command>) -> Step {
        if let Some(command) = command
            && self.world.is_free_for(command)
            && !self.world.is_over_for(command)
        {
            self.inputs.push(Input { frame: self.world.frame, command });
        }
        let step = self.world.step(command);
        if self.world.is_endless() && self.inputs.len() > MOST_INPUTS && step.events.contains(&Event::Dawn) {
            self.opening = self.world.clone();
            self.inputs.clear();
        }
        step
    }

    pub fn replay(&self) -> Replay {
        Replay { inputs: self.inputs.clone(), last_frame: self.world.frame, world: self.opening.clone() }
    }

    /// How many of this game's frames `other` has not played in the same way.
    pub fn frames_beyond(&self, other: &Self) -> u32 {
        if self.opening != other.opening {
            return self.world.frame;
        }
        let alike = self.inputs.iter().zip(&other.inputs).take_while(|(ours, theirs)| ours == theirs).count();
        let parts_at = |game: &Self| game.inputs.get(alike).map_or(game.world.frame, |input| input.frame);
        self.world.frame - parts_at(self).min(parts_at(other))
    }

    /// Passes if the inputs lie in order between the opening and the present world.
    pub fn check(&self) -> Result<(), Damaged> {
        let frames = self.inputs.iter().map(|input| input.frame).chain([self.world.frame]);
        let begins_well = self.opening.frame == 0 || self.opening.is_endless();
        Damaged::unless(
            begins_well && self.opening.frame <= self.world.frame && frames.is_sorted_by(|a, b| a < b),
            "inputs",
        )
    }
}

/// Games are equal if they hold the same play, so that a loaded game equals its save.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        let Self { setup, marks: _, opening, inputs, world } = self;
        (setup, inputs, world, opening) == (&other.setup, &other.inputs, &other.world, &other.opening)
    }
}

impl Eq for Game {}

/// A game played again from its opening and inputs alone.
#[derive(Debug, Clone)]
pub struct Replay {
    inputs: Vec<Input>,
    last_frame: u32,
    world: World,
}

impl Replay {
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The inputs of a save that has been tampered with may make no choice where one is needed. The replay ends there.
    pub fn is_over(&self) -> bool {
        let stands_still = self.world.waits_for_choice() || self.world.ending().is_some();
        let goes_on = |command| self.world.is_free_for(command) && !self.world.is_over_for(command);
        self.world.frame >= self.last_frame || (stands_still && !self.command().is_some_and(goes_on))
    }

    /// Plays what is left, and gives the world in which it ends.
    pub fn finish(mut self) -> World {
        while !self.is_over() {
            self.step();
        }
        self.world
    }

    pub fn step(&mut self) -> Step {
        self.world.step(self.command())
    }

    fn command(&self) -> Option<Command> {
        let index = self.inputs.binary_search_by_key(&self.world.frame, |input| input.frame).ok()?;
        Some(self.inputs[index].command)
    }
}
