//! Runs a pattern on the census's own engine, far ahead of Identify's run, to learn soon whether it settles.

use super::{
    Identity, LONGEST_PERIOD, MOST_GENERATIONS,
    run::{MOST_LISTED_CELLS, for_a_census},
};
use crate::life::{
    Board, Edges,
    census::{Ash, Classifier, Settling},
    engine::Universe,
};

/// The work that a universe does in about half the time that Identify's run takes for one tile in one generation.
const WORK_PER_TILE: u64 = 32;
/// Identify's run has at least this many generations to find the period of objects that repeat as a whole.
const LEAST_PATIENCE: u64 = 4 * LONGEST_PERIOD as u64;

pub(super) struct CensusTaker {
    classifier: Classifier,
    start: Universe,
    stage: Stage,
}

#[allow(clippy::large_enum_variant, reason = "there is only one of it")]
enum Stage {
    Running {
        settling: Settling,
        allowed_work: u64,
    },
    /// The answer is held back until Identify's run has reached a generation.
    Answered {
        identity: Identity,
        due: u64,
    },
}

impl CensusTaker {
    /// A census is for the endless plane, under a rule that has one.
    pub fn new(board: &Board) -> Option<Self> {
        let (classifier, start) = (board.edges == Edges::Endless).then(|| for_a_census(board))??;
        let stage = Stage::Running { settling: Settling::new(start.clone()), allowed_work: 0 };
        Some(Self { classifier, start, stage })
    }

    /// Is told of each generation of Identify's run and of its tiles, and works in proportion to them.
    pub fn keep_ahead(&mut self, generation: u64, tiles: u64) -> Option<Identity> {
        if let Some(ash) = self.run_on(tiles) {
            let identity = self.identity(&ash);
            // Objects that have been there from the start are better told as one pattern, unless its period is too long.
            let is_periodic =
                matches!(identity, Identity::Settles { lifespan: 0, .. }) && ash.keeps_its_shape();
            let patience =
                ash.objects.iter().map(|object| 8 * object.cycle().period()).fold(LEAST_PATIENCE, u64::max);
            self.stage = Stage::Answered { identity, due: if is_periodic { patience } else { 0 } };
        }
        match &self.stage {
            Stage::Answered { identity, due } if generation >= *due => Some(identity.clone()),
            _ => None,
        }
    }

    /// The answer that has been held back, for when Identify's run ends with none.
    pub fn into_answer(self) -> Option<Identity> {
        match self.stage {
            Stage::Answered { identity, .. } => Some(identity),
            Stage::Running { .. } => None,
        }
    }

    fn run_on(&mut self, tiles: u64) -> Option<Ash> {
        let Stage::Running { settling, allowed_work } = &mut self.stage else { return None };
        if u128::from(settling.universe().population()) > MOST_LISTED_CELLS {
            return None;
        }
        *allowed_work += WORK_PER_TILE * tiles;
        while settling.universe().work() < *allowed_work
            && settling.universe().generation() < MOST_GENERATIONS
        {
            if let Some(ash) = settling.advance(&mut self.classifier) {
                return Some(ash);
            }
        }
        None
    }

    /// Takes the census of a generation in which the whole pattern is known to repeat with this period.
    pub fn look(mut self, generation: u64, period: u64) -> Option<Identity> {
        let mut universe = self.start.clone();
        universe.advance_to(generation);
        let ash = self.classifier.ash(&mut universe, period)?;
        Some(self.identity(&ash))
    }

    fn identity(&self, ash: &Ash) -> Identity {
        let lifespan = ash.lifespan(&self.start);
        if ash.objects.is_empty() {
            Identity::Dies { lifespan }
        } else {
            Identity::Settles { lifespan, census: ash.census(lifespan) }
        }
    }
}
