//! Life for two: white and black place their pieces, and score for every cell of theirs that lives.

mod field;
mod rival;

use std::ops::RangeInclusive;

use field::Field;
pub use rival::{Rival, TRIALS, trial_battle};

use super::{Cells, Point, Populations, Refusal, Size};
use crate::rng::{Rng, Seed};

pub const SIDES: RangeInclusive<u32> = 5..=64;
pub const PIECES: u32 = 10;
pub const RESTART_SECONDS: u8 = 20;
/// A battle with the computer is scored here.
pub const LAST_GENERATION: u64 = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Colour {
    White,
    Black,
}

impl Colour {
    pub const BOTH: [Self; 2] = [Self::White, Self::Black];

    pub fn other(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }
}

/// A number for each colour.
#[derive(Debug, Clone, Copy, Default)]
struct ByColour<T> {
    white: T,
    black: T,
}

impl<T> ByColour<T> {
    fn of(self, colour: Colour) -> T {
        match colour {
            Colour::White => self.white,
            Colour::Black => self.black,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Placing,
    Running { settled: bool },
    Over { seconds_left: u8 },
}

#[derive(Debug, Clone)]
pub struct Battle {
    field: Field,
    computer: Option<Colour>,
    phase: Phase,
    placed: u32,
    generation: u64,
    scores: ByColour<u64>,
    populations: Populations,
    /// An earlier field, renewed every 32 generations. Meeting it again means that the board has settled.
    landmark: Field,
    rng: Rng,
}

impl Battle {
    pub fn new(size: Size, computer: Option<Colour>, seed: Seed) -> Self {
        let field = Field::new(size);
        let landmark = field.clone();
        let rng = seed.rng();
        Self {
            field,
            computer,
            phase: Phase::Placing,
            placed: 0,
            generation: 0,
            scores: ByColour::default(),
            populations: Populations::default(),
            landmark,
            rng,
        }
    }

    pub fn size(&self) -> Size {
        self.field.size
    }

    pub fn computer(&self) -> Option<Colour> {
        self.computer
    }

    /// The pieces stay where they are, whoever has placed them.
    pub(super) fn set_computer(&mut self, computer: Option<Colour>) {
        self.computer = computer;
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over { .. })
    }

    pub fn generation(&self) -> u64 {
        self.generation
    }

    pub fn cells(&self, colour: Colour) -> Cells {
        self.field.cells(colour)
    }

    pub fn population(&self) -> u32 {
        let counts = self.field.counts();
        counts.white + counts.black
    }

    pub(super) fn populations(&self) -> &Populations {
        &self.populations
    }

    pub fn score(&self, colour: Colour) -> u64 {
        self.scores.of(colour)
    }

    /// Who is ahead, and so the winner once it is over.
    pub fn leader(&self) -> Option<Colour> {
        Colour::BOTH.into_iter().find(|&colour| self.score(colour) > self.score(colour.other()))
    }

    pub fn turn(&self) -> Option<Colour> {
        let colour = if self.placed.is_multiple_of(2) { Colour::White } else { Colour::Black };
        (self.phase == Phase::Placing).then_some(colour)
    }

    pub fn awaits_computer(&self) -> bool {
        self.turn().is_some() && self.turn() == self.computer
    }

    pub fn pieces_left(&self, colour: Colour) -> u32 {
        PIECES - (self.placed + u32::from(colour == Colour::White)) / 2
    }

    /// A person's move.
    pub fn place(&mut self, cell: Point) -> Result<(), Refusal> {
        if self.awaits_computer() { Err(Refusal::ComputersTurn) } else { self.put(cell) }
    }

    fn put(&mut self, cell: Point) -> Result<(), Refusal> {
        let Some(colour) = self.turn().filter(|_| self.size().rect().contains(cell)) else { return Ok(()) };
        if !self.field.is_free(cell) {
            return Err(Refusal::CellIsTaken);
        }
        self.field.put(cell, colour);
        self.placed += 1;
        if self.placed == 2 * PIECES {
            self.phase = Phase::Running { settled: false };
        }
        Ok(())
    }

    /// One generation of a running battle.
    pub fn tick(&mut self) {
        let Phase::Running { settled } = self.phase else { return };
        if self.generation.is_multiple_of(32) {
            self.landmark = self.field.clone();
        }
        let before = self.field.alive;
        self.field.step(&mut self.rng);
        self.generation += 1;
        self.populations.push(self.population().into());
        let counts = self.field.counts();
        self.scores.white += u64::from(counts.white);
        self.scores.black += u64::from(counts.black);
        self.phase = if self.population() == 0
            || (self.computer.is_some() && self.generation == LAST_GENERATION)
        {
            Phase::Over { seconds_left: RESTART_SECONDS }
        } else {
            Phase::Running { settled: settled || [before, self.landmark.alive].contains(&self.field.alive) }
        };
    }

    /// Ends a running battle. Against the computer it skips to the result, so stopping early gains nothing.
    pub fn finish(&mut self) {
        while matches!(self.phase, Phase::Running { .. }) {
            match self.computer {
                Some(_) => self.tick(),
                None => self.phase = Phase::Over { seconds_left: RESTART_SECONDS },
            }
        }
    }

    /// One second of the countdown to the next battle.
    pub fn count_down(&mut self) {
        match &mut self.phase {
            Phase::Over { seconds_left: 1 } => {
                *self = Self::new(self.size(), self.computer, Seed(self.rng.word()))
            }
            Phase::Over { seconds_left } => *seconds_left -= 1,
            _ => {}
        }
    }
}
