//! Tells what a ship has changed, by comparing what its target leaves with the ship and without it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::life::{
    Point,
    census::{Ash, Classifier},
};

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Outcome {
    /// The ship hits nothing, or on a board with edges, nothing before an edge.
    Misses,
    /// The ship is gone, and all else is as it would be without the ship.
    Eaten,
    Leaves {
        /// A count for each apgcode, of the objects that would not be there without the ship.
        new: BTreeMap<String, usize>,
        /// How many objects are there with the ship or without it.
        untouched: usize,
    },
    /// A board with edges settles, but has no census: its cells lean on the edges or cross them, or else are too many.
    Uncounted { population: u128, needs_edges: bool },
    /// The whole pattern was still growing, or else still changing, when it was given up.
    Unsettled { is_growing: bool },
}

/// The objects that a pattern leaves. Each has its apgcode and its cells as they would be in generation 0, which tell
/// it from every other.
#[derive(Default)]
pub(super) struct Remains(BTreeSet<(String, Vec<Point>)>);

impl Remains {
    pub fn of(ash: &Ash) -> Self {
        Self(
            ash.objects
                .iter()
                .map(|object| (object.apgcode().into(), ash.cells_of(object, 0).collect()))
                .collect(),
        )
    }

    /// What some cells leave on the endless plane, or else the outcome that says why that is not known.
    pub fn on_the_plane(cells: &[Point], classifier: &mut Classifier) -> Result<Self, Outcome> {
        let ash = classifier.settle(classifier.universe(cells));
        ash.map(|ash| Self::of(&ash))
            .map_err(|unsettled| Outcome::Unsettled { is_growing: unsettled.is_growing })
    }

    /// Compares these remains with those that the target has `alone`. The ship's cells are in order.
    pub fn outcome(&self, alone: &Self, ship: &[Point]) -> Outcome {
        let new: Vec<_> = self.0.difference(&alone.0).collect();
        let untouched = self.0.len() - new.len();
        let mut new_cells: Vec<_> = new.iter().flat_map(|(_, cells)| cells.iter().copied()).collect();
        new_cells.sort_unstable();
        match untouched == alone.0.len() {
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

/// A target on the endless plane, with what it would leave if nothing hit it.
pub(super) struct Target<'a> {
    cells: &'a [Point],
    alone: Remains,
}

impl<'a> Target<'a> {
    pub fn new(cells: &'a [Point], classifier: &mut Classifier) -> Self {
        Self { cells, alone: Remains::on_the_plane(cells, classifier).unwrap_or_default() }
    }

    /// The ship's cells are in order.
    pub fn outcome(&self, ship: &[Point], classifier: &mut Classifier) -> Outcome {
        let remains = Remains::on_the_plane(&[ship, self.cells].concat(), classifier);
        remains.map_or_else(|outcome| outcome, |remains| remains.outcome(&self.alone, ship))
    }
}
