//! Finds the period of a population, which tells cheaply when a closer look at the cells may pay.

/// The longest period that is looked for in a gun, in ash, and in a pattern that moves on a bounded board.
pub const LONGEST_PERIOD: usize = 2048;
/// A trend must have held for two periods, and for this many generations.
const LEAST_TIME: usize = 32;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Trend {
    Repeating(u64),
    /// Each period adds as many cells as the last. The gain may differ from phase to phase, as a spaceship's cells do.
    Growing(u64),
}

impl Trend {
    /// The trend with the shortest period that the latest populations follow.
    pub fn of(populations: &[i64]) -> Option<Self> {
        (1..=LONGEST_PERIOD).find_map(|period| {
            let gain = |at: usize| populations[at] - populations[at - period];
            let first =
                populations.len().checked_sub((2 * period).max(LEAST_TIME)).filter(|&at| at >= 2 * period)?;
            let mut lately = first..populations.len();
            if lately.clone().all(|at| gain(at) == 0) {
                return Some(Self::Repeating(period as u64));
            }
            lately
                .all(|at| gain(at) > 0 && gain(at) == gain(at - period))
                .then_some(Self::Growing(period as u64))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Trend;

    #[test]
    fn a_stream_of_ships_that_swell_and_shrink_has_the_period_of_its_gun() {
        let population =
            |generation: i64| 50 + generation % 44 + generation / 44 * [11, 15][generation as usize % 2];
        assert_eq!(Trend::of(&Vec::from_iter((0..400).map(population))), Some(Trend::Growing(44)));
    }
}
