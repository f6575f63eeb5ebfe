//! All that a battle needs to go on after a reload.

use super::{Battle, ByColour, Colour, LAST_GENERATION, PIECES, Phase, RESTART_SECONDS, SIDES, Terms};
use crate::{
    Damaged,
    life::{MAX_GENERATION, Point, Size},
    rng::Seed,
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Snapshot {
    pub size: Size,
    pub terms: Terms,
    pub progress: Progress,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Progress {
    /// White's first piece comes first.
    Placing(Vec<Point>),
    Fought {
        white: Vec<Point>,
        black: Vec<Point>,
        generation: u64,
        scores: ByColour<u64>,
        is_over: bool,
    },
}

impl Battle {
    pub fn snapshot(&self) -> Snapshot {
        let progress = match self.phase {
            Phase::Placing => Progress::Placing(self.pieces.clone()),
            _ => Progress::Fought {
                white: self.field.points(Colour::White),
                black: self.field.points(Colour::Black),
                generation: self.generation,
                scores: self.scores,
                is_over: self.is_over(),
            },
        };
        Snapshot { size: self.size(), terms: self.terms, progress }
    }
}

impl Snapshot {
    /// Rebuilds the battle, and refuses one that the game could not have reached. A countdown begins again.
    pub fn resume(&self, seed: Seed) -> Result<Battle, Damaged> {
        Damaged::unless(self.size.sides_within(&SIDES), "size")?;
        let mut battle = Battle::on_terms(self.size, self.terms, seed);
        match &self.progress {
            Progress::Placing(pieces) => {
                Damaged::unless((pieces.len() as u32) < 2 * PIECES, "pieces")?;
                pieces.iter().try_for_each(|&cell| battle.put(cell)).map_err(|_| Damaged("pieces"))?;
            }
            Progress::Fought { white, black, generation, scores, is_over } => {
                let last = if battle.is_timed() { LAST_GENERATION } else { MAX_GENERATION };
                Damaged::unless(*generation < last + u64::from(*is_over), "generation")?;
                Damaged::unless(scores.white.max(scores.black) <= MAX_GENERATION, "scores")?;
                for (cells, colour) in [white, black].into_iter().zip(Colour::BOTH) {
                    cells.iter().for_each(|&cell| battle.field.put(cell, colour));
                }
                (battle.generation, battle.scores) = (*generation, *scores);
                battle.phase = if *is_over {
                    Phase::Over { seconds_left: RESTART_SECONDS }
                } else {
                    Phase::Running { settled: false }
                };
            }
        }
        // A piece that is off the board or on another has been left out.
        Damaged::unless(battle.snapshot() == *self, "pieces")?;
        Ok(battle)
    }
}
