//! Runs a ship with its target, and tells what has come of it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::life::{
    Board, Cells, Point,
    census::{Ash, Classifier, Cycle},
};

/// The longest period of a ship, and of a target that is searched.
pub(super) const LONGEST_PERIOD: u64 = 1000;
pub const MOST_SHIP_CELLS: u128 = 2000;
const MOST_TARGET_CELLS: u128 = 10_000;

/// Some cells that may be a spaceship, in their place, and what they may hit.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aim {
    ship: Vec<Point>,
    /// The target is left out if it has too many cells.
    pub(super) target: Option<Vec<Point>>,
    /// An empty board with the rule and the generation.
    plane: Board,
}

impl Aim {
    /// Makes an aim that is small enough to send to a worker, if the rule has a census and the cells could be a ship.
    /// The ship's cells are of the target's rule.
    pub fn new(ship: &Cells, target: &Board) -> Option<Self> {
        if !target.rule.has_apgcodes() || target.fills_empty_space() || ship.population() > MOST_SHIP_CELLS {
            return None;
        }
        // The walls of a History or Super rule are no part of a census.
        let live = |cells: &Cells| {
            Some(target.with_cells(cells).without_history()).filter(|board| !board.rule.has_marks())
        };
        let is_small = target.cells.population() <= MOST_TARGET_CELLS;
        Some(Self {
            ship: live(ship)?.cells.points(),
            target: if is_small { Some(live(&target.cells)?.cells.points()) } else { None },
            plane: live(&Cells::default())?,
        })
    }

    /// The classifier for this rule and the ship's cycle, if the cells are a ship.
    pub(super) fn launch(&self) -> Option<(Classifier, Cycle)> {
        let classifier = Classifier::new(&self.plane)?;
        let ship = classifier.cycle(&self.ship, LONGEST_PERIOD).filter(Cycle::is_ship)?;
        Some((classifier, ship))
    }
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Outcome {
    Misses,
    /// The ship is gone, and all else is as it would be without the ship.
    Eaten,
    Leaves {
        /// A count for each apgcode, of the objects that would not be there without the ship.
        new: BTreeMap<String, usize>,
        /// How many objects are there with the ship or without it.
        untouched: usize,
    },
    /// The whole pattern was still growing, or else still changing, when it was given up.
    Unsettled {
        is_growing: bool,
    },
}

/// An object as it would be in generation 0, which tells it from every other.
type Key = (String, Vec<Point>);

fn keys(ash: &Ash) -> BTreeSet<Key> {
    ash.objects.iter().map(|object| (object.apgcode().into(), ash.cells_of(object, 0).collect())).collect()
}

/// A target, with what it would leave if nothing hit it.
pub(super) struct Target {
    cells: Vec<Point>,
    alone: BTreeSet<Key>,
}

impl Target {
    pub fn new(cells: Vec<Point>, classifier: &mut Classifier) -> Self {
        let alone = classifier.settle(classifier.universe(&cells));
        Self { cells, alone: alone.map(|ash| keys(&ash)).unwrap_or_default() }
    }

    /// The ship's cells are in order.
    pub fn outcome(&self, ship: &[Point], classifier: &mut Classifier) -> Outcome {
        let after = match classifier.settle(classifier.universe(&[ship, &self.cells].concat())) {
            Ok(ash) => keys(&ash),
            Err(unsettled) => return Outcome::Unsettled { is_growing: unsettled.is_growing },
        };
        let new: Vec<_> = after.difference(&self.alone).collect();
        let untouched = after.len() - new.len();
        let mut new_cells: Vec<_> = new.iter().flat_map(|(_, cells)| cells.iter().copied()).collect();
        new_cells.sort_unstable();
        match untouched == self.alone.len() {
            true if new_cells == ship => Outcome::Misses,
            true if new.is_empty() && untouched > 0 => Outcome::Eaten,
            _ => {
                let mut counts = BTreeMap::new();
                new.into_iter().for_each(|(apgcode, _)| *counts.entry(apgcode.clone()).or_default() += 1);
                Outcome::Leaves { new: counts, untouched }
            }
        }
    }
}
