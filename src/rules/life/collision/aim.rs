//! A ship and its target, as they are sent to a worker.

use serde::{Deserialize, Serialize};

use crate::life::{
    Board, Cells, Point,
    census::{Classifier, Cycle},
};

/// The longest period of a ship, and of a target that is searched.
pub(super) const LONGEST_PERIOD: u64 = 1000;
pub const MOST_SHIP_CELLS: u128 = 2000;
const MOST_TARGET_CELLS: u128 = 10_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum NoCollisions {
    /// The rule has no census.
    Rule,
    /// Under a rule with B0, a board with edges has no background for a ship to fly on.
    NoBackground,
    /// The walls of a History or Super rule are no part of a census.
    Walls,
    NotAShip,
    /// The target is no still life, oscillator or spaceship, so its timings have no end.
    NotPeriodic,
    TooLarge,
}

/// Some cells that may be a spaceship, in their place, and what they may hit.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aim {
    pub(super) ship: Vec<Point>,
    /// The target is left out if it has too many cells.
    pub(super) target: Option<Vec<Point>>,
    /// An empty board with the rule, the edges and the generation.
    pub(super) empty: Board,
}

impl Aim {
    /// Makes an aim that is small enough to send to a worker, if the rule has a census and the cells could be a ship.
    /// The ship's cells are of the target's rule.
    pub fn new(ship: &Cells, target: &Board) -> Result<Self, NoCollisions> {
        if !target.rule.has_apgcodes() {
            return Err(NoCollisions::Rule);
        } else if target.fills_empty_space() {
            return Err(NoCollisions::NoBackground);
        } else if ship.population() > MOST_SHIP_CELLS {
            return Err(NoCollisions::NotAShip);
        }
        let live = |cells: &Cells| {
            let board = target.with_cells(cells).without_history();
            if board.rule.has_marks() { Err(NoCollisions::Walls) } else { Ok(board) }
        };
        let is_small = target.cells.population() <= MOST_TARGET_CELLS;
        Ok(Self {
            ship: live(ship)?.cells.points(),
            target: if is_small { Some(live(&target.cells)?.cells.points()) } else { None },
            empty: live(&Cells::default())?,
        })
    }

    /// Whether the ship lies on its own copy, as it does just after it has been put down.
    pub fn is_on_its_copy(&self) -> bool {
        self.target.as_ref().is_some_and(|target| self.ship.iter().all(|cell| target.contains(cell)))
    }

    /// How far the ship moves in a period, if the cells are a ship.
    pub fn shift(&self) -> Option<Point> {
        Some(self.launch()?.1.shift)
    }

    /// The classifier for this rule and the ship's cycle, if the cells are a ship.
    pub(super) fn launch(&self) -> Option<(Classifier, Cycle)> {
        let classifier = Classifier::new(&self.empty)?;
        let ship = classifier.cycle(&self.ship, LONGEST_PERIOD).filter(Cycle::is_ship)?;
        Some((classifier, ship))
    }
}
