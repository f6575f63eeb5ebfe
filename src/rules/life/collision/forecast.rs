//! Where the ship in the hand would fly, and what it would leave.

use serde::{Deserialize, Serialize};

use super::outcome::{Aim, Outcome, Target};
use crate::life::Point;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forecast {
    /// How far the ship moves in a period.
    pub shift: Point,
    /// There is no outcome if the target has too many cells to try.
    pub outcome: Option<Outcome>,
}

/// There is no forecast unless the cells are a spaceship.
pub fn forecast(aim: &Aim) -> Option<Forecast> {
    let (mut classifier, ship) = aim.launch()?;
    let outcome = |cells| Target::new(cells, &mut classifier).outcome(&ship.phases[0], &mut classifier);
    Some(Forecast { shift: ship.shift, outcome: aim.target.clone().map(outcome) })
}
