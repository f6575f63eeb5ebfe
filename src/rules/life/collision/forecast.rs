//! What the ship in the hand would leave on the board as it is, edges and all.

use super::{
    aim::Aim,
    outcome::{Outcome, Remains, Target},
};
use crate::life::{
    Board, Cells, Edges, Point,
    census::{Ash, Classifier},
    identify::{first_repeat, needs_edges},
};

/// A board with edges is run for no more generations than this.
const MOST_GENERATIONS: u64 = 10_000;

/// There is no forecast unless the cells are a spaceship and the target is small enough. `report` is told the
/// generations that a board with edges has been run, which can take seconds.
pub fn forecast(aim: &Aim, report: &mut dyn FnMut(u64)) -> Option<Outcome> {
    let (mut classifier, ship) = aim.launch()?;
    let (target, ship) = (aim.target.as_ref()?, &ship.phases[0]);
    let on_the_plane =
        |classifier: &mut Classifier| Target::new(target, classifier).outcome(ship, classifier);
    if aim.empty.edges == Edges::Endless {
        return Some(on_the_plane(&mut classifier));
    }
    let alone = Ending::of(target, &aim.empty, report);
    // An edge stops every ship in the end, so only the plane shows that a ship passes its target.
    if alone.as_ref().is_some_and(Ending::is_the_start) && on_the_plane(&mut classifier) == Outcome::Misses {
        return Some(Outcome::Misses);
    }
    let Some(hit) = Ending::of(&[&target[..], ship].concat(), &aim.empty, report) else {
        return Some(Outcome::Unsettled { is_growing: false });
    };
    let alone = alone.and_then(|alone| alone.remains(&mut classifier).ok()).unwrap_or_default();
    Some(hit.remains(&mut classifier).map_or_else(|outcome| outcome, |left| left.outcome(&alone, ship)))
}

/// A board with edges that has just repeated for the first time.
struct Ending {
    board: Board,
    /// The generations that the board has been run.
    generations: u64,
    period: u64,
}

impl Ending {
    /// Runs some cells on a board that is otherwise empty.
    fn of(cells: &[Point], empty: &Board, report: &mut dyn FnMut(u64)) -> Option<Self> {
        let cells = empty.edges.folded(&Cells::from_iter(cells.iter().copied())).clipped(empty.edges.area());
        let (board, period) = first_repeat(&empty.with_cells(&cells), &mut |generation| {
            report(generation);
            generation <= MOST_GENERATIONS
        })?;
        Some(Self { generations: board.generation - empty.generation, board, period })
    }

    /// Whether the cells were periodic from the start.
    fn is_the_start(&self) -> bool {
        self.generations == self.period
    }

    /// The objects that are left, or else the outcome that says why they have no census.
    fn remains(&self, classifier: &mut Classifier) -> Result<Remains, Outcome> {
        let (cells, needs_edges) = (&self.board.cells, needs_edges(&self.board, self.period));
        let objects = (!needs_edges)
            .then(|| classifier.objects(&mut classifier.universe(&cells.points()), self.period))
            .flatten()
            .ok_or(Outcome::Uncounted { population: cells.population(), needs_edges })?;
        Ok(Remains::of(&Ash { objects, generation: self.generations }))
    }
}
