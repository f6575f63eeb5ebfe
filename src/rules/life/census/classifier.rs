//! Names the objects in a universe, and remembers each cluster that it has met.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{
    apgcode::{ApgcodeEncoder, Label},
    ash::{Ash, Form, Object},
    clusters::clustered,
    cycle::Cycle,
    separation::separate,
    trajectory::Trajectory,
};
use crate::life::{
    Board, Edges, Neighbourhood, Point,
    engine::{TwoStateRule, Universe},
    rule::Table,
};

/// A census lists each cell, so it is taken of no more than these: live at once, and alive at any time in the look.
const MOST_CELLS: u64 = 200_000;
const MOST_ENVELOPE_CELLS: u64 = 2_000_000;
/// All clusters are forgotten once their phases have more cells than this, so that memory stays flat.
const MOST_KNOWN_CELLS: usize = 1 << 18;

struct Cluster {
    period: u64,
    /// The objects, as they lie when the cluster's first cell is at the origin.
    objects: Vec<Object>,
}

/// What it remembers changes only how soon it answers.
pub struct Classifier {
    /// The rule for even generations of a universe, and the rule for odd ones.
    tables: [Table; 2],
    kernels: Rc<TwoStateRule>,
    /// Under a rule that strobes, the first generation of a universe in which the background is dead: 0 or 1.
    first_dark: usize,
    known: FxHashMap<Vec<Point>, Rc<Cluster>>,
    known_cells: usize,
}

impl Classifier {
    /// A classifier for universes that begin at the board's generation, if its rule has a census. Edges do not count.
    pub fn new(board: &Board) -> Option<Self> {
        let endless = Board { edges: Edges::Endless, ..board.clone() };
        let mut tables = endless.tables().filter(|_| board.rule.has_apgcodes())?;
        let first_dark = usize::from(endless.strobes() && board.generation % 2 == 1);
        tables.rotate_left(first_dark);
        let kernels = Rc::new(TwoStateRule::new(tables));
        Some(Self { tables, kernels, first_dark, known: FxHashMap::default(), known_cells: 0 })
    }

    pub fn universe(&self, cells: &[Point]) -> Universe {
        Universe::new(self.kernels.clone(), cells)
    }

    /// The cycle of some cells on their own, if they have one within `longest_period`.
    pub fn cycle(&self, cells: &[Point], longest_period: u64) -> Option<Cycle> {
        Cycle::within(self.universe(cells), longest_period, self.strobes())
    }

    /// Runs a universe for `longest_period`, and returns the objects that it held before. Fails unless every cluster
    /// comes round in that time. The objects may yet collide.
    pub fn objects(&mut self, universe: &mut Universe, longest_period: u64) -> Option<Vec<Object>> {
        let cells = (universe.population() <= MOST_CELLS).then(|| universe.cells())?;
        let envelope = universe.envelope(longest_period, MOST_ENVELOPE_CELLS)?;
        let (mut objects, mut cluster) = (Vec::new(), Vec::new());
        for members in clustered(&cells, &envelope).chunk_by(|a, b| a.0 == b.0) {
            cluster.clear();
            cluster.extend(members.iter().map(|&(_, cell)| cell));
            self.classify(&mut cluster, longest_period, &mut objects)?;
        }
        Some(objects)
    }

    /// Takes the census of a universe, and runs it for `longest_period` in doing so. Fails while any part does not come
    /// round in that time, or a spaceship may yet hit something.
    pub fn ash(&mut self, universe: &mut Universe, longest_period: u64) -> Option<Ash> {
        let generation = universe.generation();
        let objects = self.objects(universe, longest_period)?;
        let may_collide = objects.iter().filter(|object| object.cycle().is_ship()).any(|ship| {
            let ship = ship.trajectory();
            objects.iter().any(|other| ship.meets(other.trajectory(), longest_period))
        });
        (!may_collide).then_some(Ash { objects, generation })
    }

    pub fn strobes(&self) -> bool {
        self.tables[0] != self.tables[1]
    }

    /// Adds the objects of a cluster to a list. The cells are in order, and are moved to the origin.
    fn classify(
        &mut self,
        cells: &mut [Point],
        longest_period: u64,
        objects: &mut Vec<Object>,
    ) -> Option<()> {
        let place = cells[0];
        cells.iter_mut().for_each(|cell| *cell = *cell - place);
        let cluster = match self.known.get(&*cells) {
            Some(known) => (known.period <= longest_period).then(|| known.clone())?,
            None => self.learn(cells, longest_period)?,
        };
        objects.extend(cluster.objects.iter().map(|object| object.moved(place)));
        Some(())
    }

    fn learn(&mut self, cells: &[Point], longest_period: u64) -> Option<Rc<Cluster>> {
        let cycle = self.cycle(cells, longest_period)?;
        let (period, size) = (cycle.period(), cycle.phases.iter().map(Vec::len).sum::<usize>());
        let (parts, mut objects) = (separate(&cycle, &self.tables), Vec::new());
        if parts.len() == 1 {
            objects.push(Object::new(Form {
                apgcode: self.apgcode(&cycle),
                trajectory: Trajectory::of(&cycle),
                cycle,
            }));
        } else {
            parts.into_iter().try_for_each(|mut part| self.classify(&mut part, period, &mut objects))?;
        }
        if self.known_cells > MOST_KNOWN_CELLS {
            (self.known, self.known_cells) = (FxHashMap::default(), 0);
        }
        self.known_cells += size;
        let cluster = Rc::new(Cluster { period, objects });
        self.known.insert(cells.to_vec(), cluster.clone());
        Some(cluster)
    }

    fn apgcode(&self, cycle: &Cycle) -> String {
        let mut encoder = ApgcodeEncoder::new(self.neighbourhood());
        let dark = cycle.phases.iter().skip(self.first_dark).step_by(1 + usize::from(self.strobes()));
        dark.for_each(|phase| encoder.add(phase));
        Label::new(cycle.phases[0].len() as u128, cycle.period(), cycle.shift).apgcode(encoder.finish())
    }

    pub fn neighbourhood(&self) -> Neighbourhood {
        self.tables[0].neighbourhood
    }
}
