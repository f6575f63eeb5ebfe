//! What is left when a pattern has settled: how long that took, and a count of its objects.

use std::{cmp::Reverse, collections::BTreeMap};

use serde::{Deserialize, Serialize};

use super::{
    cycle::Cycle,
    objects::{Trajectory, split},
    run::in_life,
};
use crate::life::{Cells, Rect, engine::Choice};

/// All the objects of one kind.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Species {
    pub apgcode: String,
    /// Each object's box in the generation at which the pattern has settled.
    pub places: Vec<Rect>,
}

pub(super) struct Ash {
    /// Each object with its apgcode.
    objects: Vec<(Cycle, String)>,
    /// The generation of the objects' first phases.
    generation: u64,
}

impl Ash {
    /// Splits the cells into ash. Fails while any part is still changing, or a spaceship may yet hit something.
    pub fn of(cells: &Cells, generation: u64, population_period: u64) -> Option<Self> {
        let (objects, later) = split(cells, population_period)?;
        let trajectories: Vec<_> = objects.iter().map(Trajectory::of).collect();
        let mut ships = objects.iter().zip(&trajectories).filter(|(object, _)| object.is_ship());
        if ships.any(|(_, ship)| trajectories.iter().any(|&other| ship.meets(other, 0))) {
            return None;
        }
        let named = objects.into_iter().map(|object| object.apgcode().map(|apgcode| (object, apgcode)));
        Some(Self { objects: named.collect::<Option<_>>()?, generation: generation + later })
    }

    fn object_at(&self, object: &Cycle, generation: u64) -> Cells {
        object.at(generation as i64 - self.generation as i64)
    }

    /// Finds by bisection the first generation that is nothing but these objects, each run backwards to that time.
    pub fn lifespan(&self, start: &Cells) -> u64 {
        let is_ash = |cells: &Cells, generation: u64| {
            let points =
                self.objects.iter().flat_map(|(object, _)| self.object_at(object, generation).points());
            *cells == points.collect()
        };
        if is_ash(start, 0) {
            return 0;
        }
        let mut unsettled = in_life(start);
        let mut settled = self.generation;
        while settled - unsettled.generation > 1 {
            let half = (settled - unsettled.generation) / 2;
            let halfway = unsettled.after(half, Choice::Dense).expect("the pattern has been run before");
            if is_ash(&halfway.cells, halfway.generation) {
                settled = halfway.generation;
            } else {
                unsettled = halfway;
            }
        }
        settled
    }

    pub fn census(&self, generation: u64) -> Vec<Species> {
        let mut places: BTreeMap<&str, Vec<Rect>> = BTreeMap::new();
        for (object, apgcode) in &self.objects {
            places.entry(apgcode).or_default().extend(self.object_at(object, generation).bounds());
        }
        let species = |(apgcode, mut places): (&str, Vec<Rect>)| {
            places.sort_by_key(|place| (place.top, place.left));
            Species { apgcode: apgcode.to_owned(), places }
        };
        let mut census: Vec<_> = places.into_iter().map(species).collect();
        census.sort_by_key(|species| Reverse(species.places.len()));
        census
    }
}
