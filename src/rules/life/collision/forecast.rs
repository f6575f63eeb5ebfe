//! Where the ship in the hand would fly, and what it would leave on the board as it is, edges and all.

use serde::{Deserialize, Serialize};

use super::{
    aim::Aim,
    outcome::{Outcome, Remains, Target},
};
use crate::life::{
    Board, Cells, Edges, Point,
    census::{Ash, Classifier},
    engine::Choice,
    identify::{Identity, NoApgcode, run_until_known},
};

/// A board with edges is run for no more generations than this.
const MOST_GENERATIONS: u64 = 10_000;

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
    let outcome = aim.target.as_ref().map(|target| {
        let on_the_plane = Target::new(target, &mut classifier).outcome(&ship.phases[0], &mut classifier);
        if aim.empty.edges == Edges::Endless {
            return on_the_plane;
        }
        let board = |cells: &[Point]| {
            let cells = aim.empty.edges.folded(&Cells::from_iter(cells.iter().copied()));
            aim.empty.with_cells(&cells.clipped(aim.empty.edges.area()))
        };
        let [alone, hit] = [board(target), board(&[&target[..], &aim.ship].concat())];
        let identity = run(&alone);
        if on_the_plane == Outcome::Misses && matches!(identity, Identity::Periodic(_)) {
            return on_the_plane;
        }
        let alone = remains(&alone, identity, &mut classifier).unwrap_or_default();
        remains(&hit, run(&hit), &mut classifier)
            .map_or_else(|outcome| outcome, |left| left.outcome(&alone, &ship.phases[0]))
    });
    Some(Forecast { shift: ship.shift, outcome })
}

fn run(board: &Board) -> Identity {
    run_until_known(board, &mut |generation| generation < MOST_GENERATIONS)
}

/// What a board with edges leaves, given how its run has ended, or else the outcome that says why it has no census.
fn remains(board: &Board, identity: Identity, classifier: &mut Classifier) -> Result<Remains, Outcome> {
    let unsettled = Outcome::Unsettled { is_growing: false };
    let (generation, periodic) = match identity {
        Identity::Dies { .. } => return Ok(Remains::default()),
        Identity::Periodic(periodic) => (0, periodic),
        Identity::Becomes { lifespan, periodic } => (lifespan, periodic),
        _ => return Err(unsettled),
    };
    let cells = board.after(generation, Choice::Dense).or(Err(unsettled.clone()))?.cells;
    if periodic.apgcode == Err(NoApgcode::NeedsEdges) {
        return Err(Outcome::NeedsEdges { population: cells.population() });
    }
    let objects =
        classifier.objects(&mut classifier.universe(&cells.points()), periodic.period).ok_or(unsettled)?;
    Ok(Remains::of(&Ash { objects, generation }))
}
