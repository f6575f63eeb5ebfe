//! A bounded board must repeat in the end. This wrapper finds the cycle by Brent's method, and skips whole cycles.

use super::{Engine, Limit};
use crate::life::Cells;

/// The board is compared once in this many generations. Most common periods divide the number.
const INTERVAL: u64 = 240;

pub struct CycleSkipper {
    engine: Box<dyn Engine>,
    landmark: Cells,
    /// The generations since the landmark was taken, and how many may pass before a new one is taken.
    since: u64,
    patience: u64,
    /// A multiple of the period, once that is found.
    cycle: Option<u64>,
}

impl CycleSkipper {
    pub fn new(engine: Box<dyn Engine>) -> Self {
        Self { landmark: engine.cells(), engine, since: 0, patience: INTERVAL, cycle: None }
    }

    fn compare(&mut self) {
        let cells = self.engine.cells();
        if cells == self.landmark {
            self.cycle = Some(self.since);
        } else if self.since >= self.patience {
            self.landmark = cells;
            self.since = 0;
            self.patience *= 2;
        }
    }
}

impl Engine for CycleSkipper {
    fn advance(&mut self, generations: u64, effort: u64) -> Result<u64, Limit> {
        let (skipped, wanted) = match self.cycle {
            Some(cycle) => (generations - generations % cycle, generations % cycle),
            None => (0, generations.min(INTERVAL - self.since % INTERVAL)),
        };
        let made = self.engine.advance(wanted, effort)?;
        self.since += made;
        if self.cycle.is_none() && made > 0 && self.since.is_multiple_of(INTERVAL) {
            self.compare();
        }
        Ok(skipped + made)
    }

    fn work(&self) -> u64 {
        self.engine.work()
    }

    fn cells(&self) -> Cells {
        self.engine.cells()
    }
}
