//! Life for two: white and black place their pieces, and score for every cell of theirs that lives.

mod colour;
mod field;
mod rival;
mod series;
mod snapshot;

use std::ops::RangeInclusive;

pub use colour::{ByColour, Colour};
use field::Field;
pub use rival::{Position, Rival, TRIALS, trial_battle};
pub use series::Series;
pub use snapshot::{Progress, Snapshot};

use super::{Cells, Point, Populations, Size};
use crate::rng::{Rng, Seed};

pub const SIDES: RangeInclusive<u32> = 5..=64;
pub const PIECES: u32 = 10;
pub const RESTART_SECONDS: u8 = 20;
/// A timed battle is scored at this generation, and so is every battle with the computer.
pub const LAST_GENERATION: u64 = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Placing,
    Running { settled: bool },
    Over { seconds_left: u8 },
}

/// Why a battle refuses a move or a choice. The battle is then unchanged.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BattleRefusal {
    /// The cell is off the board, or the placing is over.
    CellIsNotInPlay,
    CellIsTaken,
    ComputersTurn,
    /// The battle has changed since the computer began to think.
    PlanIsOutdated,
    NothingToTakeBack,
    ComputerPlaysToTheEnd,
    /// The length of a battle is chosen before its first piece.
    LengthIsSettled,
}

/// What the players have agreed on. The terms hold from one battle to the next.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Terms {
    pub computer: Option<Colour>,
    /// Whether two people play to [`LAST_GENERATION`], and not until they stop.
    pub is_timed: bool,
    /// The series leaves out the present battle.
    pub series: Series,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Battle {
    field: Field,
    terms: Terms,
    phase: Phase,
    /// The pieces in the order of their placing. The list is emptied when the run begins.
    pieces: Vec<Point>,
    generation: u64,
    scores: ByColour<u64>,
    populations: Populations,
    /// An earlier field, renewed every 32 generations. A field that equals it has settled.
    landmark: Field,
    rng: Rng,
}

impl Battle {
    pub fn new(size: Size, computer: Option<Colour>, seed: Seed) -> Self {
        Self::on_terms(size, Terms { computer, ..Terms::default() }, seed)
    }

    fn on_terms(size: Size, terms: Terms, seed: Seed) -> Self {
        Self {
            field: Field::new(size),
            terms,
            phase: Phase::Placing,
            pieces: Vec::new(),
            generation: 0,
            scores: ByColour::default(),
            populations: Populations::default(),
            landmark: Field::new(size),
            rng: seed.rng(),
        }
    }

    pub fn size(&self) -> Size {
        self.field.size
    }

    pub fn computer(&self) -> Option<Colour> {
        self.terms.computer
    }

    /// Changes who plays, and leaves the pieces where they are. Other players begin another series.
    pub(super) fn set_computer(&mut self, computer: Option<Colour>) {
        if computer != self.terms.computer {
            self.terms = Terms { computer, series: Series::default(), ..self.terms };
        }
    }

    /// Whether the battle is scored at [`LAST_GENERATION`], however it is stopped.
    pub fn is_timed(&self) -> bool {
        self.terms.is_timed || self.terms.computer.is_some()
    }

    /// Passes while the length can be chosen.
    pub fn check_length(&self) -> Result<(), BattleRefusal> {
        match self.terms.computer {
            Some(_) => Err(BattleRefusal::ComputerPlaysToTheEnd),
            None if self.phase == Phase::Placing && self.pieces.is_empty() => Ok(()),
            None => Err(BattleRefusal::LengthIsSettled),
        }
    }

    pub(super) fn set_timed(&mut self, is_timed: bool) -> Result<(), BattleRefusal> {
        self.check_length().map(|()| self.terms.is_timed = is_timed)
    }

    /// The score of the series, which counts this battle once it is over.
    pub fn series(&self) -> Series {
        if self.is_over() { self.terms.series.after(self.leader()) } else { self.terms.series }
    }

    /// The next battle of the series, with the same colours.
    pub(super) fn next(&self, size: Size, seed: Seed) -> Self {
        Self::on_terms(size, Terms { series: self.series(), ..self.terms }, seed)
    }

    /// The next battle, in which the players have changed colours.
    pub(super) fn rematch(&self, seed: Seed) -> Self {
        let terms = Terms {
            computer: self.computer().map(Colour::other),
            series: self.series().swapped(),
            ..self.terms
        };
        Self::on_terms(self.size(), terms, seed)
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

    /// The colour that is ahead, and so the winner once the battle is over.
    pub fn leader(&self) -> Option<Colour> {
        Colour::BOTH.into_iter().find(|&colour| self.score(colour) > self.score(colour.other()))
    }

    pub fn turn(&self) -> Option<Colour> {
        let colour = if self.pieces.len().is_multiple_of(2) { Colour::White } else { Colour::Black };
        (self.phase == Phase::Placing).then_some(colour)
    }

    pub fn awaits_computer(&self) -> bool {
        self.turn().is_some() && self.turn() == self.computer()
    }

    pub fn pieces_left(&self, colour: Colour) -> u32 {
        let placed = (self.pieces.len() as u32 + u32::from(colour == Colour::White)) / 2;
        if self.phase == Phase::Placing { PIECES - placed } else { 0 }
    }

    /// Places a person's piece.
    pub fn place(&mut self, cell: Point) -> Result<(), BattleRefusal> {
        if self.awaits_computer() { Err(BattleRefusal::ComputersTurn) } else { self.put(cell) }
    }

    fn put(&mut self, cell: Point) -> Result<(), BattleRefusal> {
        let colour = self
            .turn()
            .filter(|_| self.size().rect().contains(cell))
            .ok_or(BattleRefusal::CellIsNotInPlay)?;
        if !self.field.is_free(cell) {
            return Err(BattleRefusal::CellIsTaken);
        }
        self.field.put(cell, colour);
        self.pieces.push(cell);
        if self.pieces.len() as u32 == 2 * PIECES {
            self.pieces.clear();
            self.phase = Phase::Running { settled: false };
        }
        Ok(())
    }

    /// The index of the last piece that a person has placed.
    pub(super) fn last_move(&self) -> Result<usize, BattleRefusal> {
        let is_a_persons = |&index: &usize| Some(Colour::BOTH[index % 2]) != self.computer();
        (0..self.pieces.len()).rfind(is_a_persons).ok_or(BattleRefusal::NothingToTakeBack)
    }

    /// Takes back a person's last piece, and the computer's answer to it.
    pub(super) fn take_back(&mut self) -> Result<(), BattleRefusal> {
        self.pieces.truncate(self.last_move()?);
        self.field = Field::with_pieces(self.size(), &self.pieces);
        Ok(())
    }

    /// Makes one generation of a running battle.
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
        self.phase = if self.population() == 0 || (self.is_timed() && self.generation == LAST_GENERATION) {
            Phase::Over { seconds_left: RESTART_SECONDS }
        } else {
            Phase::Running { settled: settled || [before, self.landmark.alive].contains(&self.field.alive) }
        };
    }

    /// Ends a running battle. A timed battle skips to its result, so stopping early gains nothing.
    pub fn finish(&mut self) {
        while matches!(self.phase, Phase::Running { .. }) {
            if self.is_timed() {
                self.tick();
            } else {
                self.phase = Phase::Over { seconds_left: RESTART_SECONDS };
            }
        }
    }

    /// Takes one second off the countdown to the next battle.
    pub fn count_down(&mut self) {
        match &mut self.phase {
            Phase::Over { seconds_left: 1 } => {
                let seed = Seed(self.rng.word());
                *self = self.next(self.size(), seed);
            }
            Phase::Over { seconds_left } => *seconds_left -= 1,
            _ => {}
        }
    }
}
