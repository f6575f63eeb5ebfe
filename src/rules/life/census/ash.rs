//! What is left when a pattern has settled: its objects, and when they came to be.

use std::{cmp::Reverse, collections::BTreeMap, rc::Rc};

use serde::{Deserialize, Serialize};

use super::{cycle::Cycle, trajectory::Trajectory};
use crate::life::{Point, Rect, engine::Universe};

/// All the objects of one kind.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Species {
    pub apgcode: String,
    /// Each object's box in the generation of the census.
    pub places: Vec<Rect>,
}

/// One phase and orientation of an object, at the origin.
pub struct Form {
    pub apgcode: String,
    pub cycle: Cycle,
    pub trajectory: Trajectory,
}

/// A still life, an oscillator or a spaceship, in its place.
#[derive(Clone)]
pub struct Object {
    form: Rc<Form>,
    place: Point,
}

impl Object {
    pub(super) fn new(form: Form) -> Self {
        Self { form: form.into(), place: Point::default() }
    }

    pub(super) fn moved(&self, by: Point) -> Self {
        Self { form: self.form.clone(), place: self.place + by }
    }

    pub fn apgcode(&self) -> &str {
        &self.form.apgcode
    }

    /// The object's cycle, wherever it lies.
    pub fn cycle(&self) -> &Cycle {
        &self.form.cycle
    }

    pub fn trajectory(&self) -> Trajectory {
        self.form.trajectory.moved(self.place)
    }
}

pub struct Ash {
    pub objects: Vec<Object>,
    /// The generation of the objects' first phases, by which the pattern had settled.
    pub generation: u64,
}

impl Ash {
    /// The cells of one of the objects in any generation, as if it had always been there. They are in order.
    pub fn cells_of(&self, object: &Object, generation: u64) -> impl Iterator<Item = Point> {
        object.cycle().at(generation as i64 - self.generation as i64).map(|cell| cell + object.place)
    }

    /// Whether all the objects stand still or fly together, so that the pattern repeats as a whole.
    pub fn keeps_its_shape(&self) -> bool {
        self.objects.windows(2).all(|pair| {
            let (a, b) = (pair[0].cycle(), pair[1].cycle());
            a.shift * b.period() as i64 == b.shift * a.period() as i64
        })
    }

    /// The first generation that is nothing but these objects, given the universe from which they came.
    pub fn lifespan(&self, start: &Universe) -> u64 {
        self.first_generation(start, |cells, generation| {
            let mut ash: Vec<_> =
                self.objects.iter().flat_map(|object| self.cells_of(object, generation)).collect();
            ash.sort_unstable();
            ash == cells
        })
    }

    /// A generation in which one of the objects has just appeared, with no other cell touching it.
    pub fn birth_of(&self, object: &Object, start: &Universe) -> u64 {
        self.first_generation(start, |cells, generation| {
            let own: Vec<_> = self.cells_of(object, generation).collect();
            let mut near = own.iter().flat_map(|&cell| Rect::new(cell, 1, 1).grown(1).points());
            near.all(|point| cells.binary_search(&point).is_ok() == own.binary_search(&point).is_ok())
        })
    }

    /// Finds by bisection a generation whose cells pass a test, and which is the first or follows one that fails it.
    fn first_generation(&self, start: &Universe, passes: impl Fn(&[Point], u64) -> bool) -> u64 {
        if passes(&start.cells(), 0) {
            return 0;
        }
        let (mut failing, mut passing) = (start.clone(), self.generation);
        while passing - failing.generation() > 2 {
            let mut halfway = failing.clone();
            halfway.advance_to((failing.generation() + passing) / 2);
            if passes(&halfway.cells(), halfway.generation()) {
                passing = halfway.generation();
            } else {
                failing = halfway;
            }
        }
        passing - u64::from(passes(&failing.pass_odd_generation(), passing - 1))
    }

    /// The objects by kind, with their places in a generation. The commonest come first.
    pub fn census(&self, generation: u64) -> Vec<Species> {
        let mut places: BTreeMap<&str, Vec<Rect>> = BTreeMap::new();
        for object in &self.objects {
            places
                .entry(object.apgcode())
                .or_default()
                .extend(Rect::around(self.cells_of(object, generation)));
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
