//! The best times of the games that are ranked by time: the quickest win of each scenario at each difficulty.

use crate::necro::{Ending, Game, Setup, Source, ruleset::Ranking};

/// Generated maps beyond this many are forgotten, oldest first.
const REMEMBERED_MAPS: usize = 50;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Record {
    pub setup: Setup,
    pub frames: u32,
}

impl Record {
    /// Each seed of the generator is a scenario of its own.
    fn is_for(&self, setup: Setup) -> bool {
        let seed = if setup.source == Source::Generated { setup.seed } else { self.setup.seed };
        self.setup == Setup { seed, ..setup }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Records(pub(crate) Vec<Record>);

impl Records {
    /// Each setup, with its best time in frames.
    pub fn all(&self) -> impl Iterator<Item = (Setup, u32)> {
        self.0.iter().map(|record| (record.setup, record.frames))
    }

    /// The best time, in frames.
    pub fn best(&self, setup: Setup) -> Option<u32> {
        self.0.iter().find(|record| record.is_for(setup)).map(|record| record.frames)
    }

    /// Keeps the game if it is ranked by time, and is the quickest win so far.
    pub fn enter(&mut self, game: &Game) {
        let setup = game.setup();
        let frames = game.world().frame;
        if game.world().rules.score.ranking != Ranking::ByTime
            || game.world().ending() != Some(Ending::Won)
            || self.best(setup).is_some_and(|best| best <= frames)
        {
            return;
        }
        self.0.retain(|record| !record.is_for(setup));
        self.0.push(Record { setup, frames });
        let generated = |record: &Record| record.setup.source == Source::Generated;
        if self.0.iter().filter(|record| generated(record)).count() > REMEMBERED_MAPS {
            self.0.remove(self.0.iter().position(generated).unwrap_or_default());
        }
    }
}
