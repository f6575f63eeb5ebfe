//! Tries a ship against a periodic target, from every side, in every lane and at every timing.
//!
//! After a round, which is a multiple of both periods, the ship and the target have their first shapes again, and the
//! ship has drifted by a fixed step. Places that are whole steps apart give one collision. So it is enough to try each
//! phase of the ship in each place from which its next step is the first to come near the target.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::{
    aim::{Aim, LONGEST_PERIOD, NoCollisions},
    outcome::{Outcome, Target},
};
use crate::life::{
    Cells, Lift, Placing, Point, Rect, Rule, Stamp,
    census::{Classifier, Cycle},
};

const MOST_TRIES: i64 = 200_000;
const LONGEST_SIDE: i64 = 2000;
/// Cells that are further apart than this share no neighbour.
const REACH: i64 = 2;

/// One way to get an outcome.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Collision {
    pub outcome: Outcome,
    /// The ship, in its place.
    pub ship: Vec<Point>,
}

impl Collision {
    pub fn placing(&self, rule: &Rule) -> Option<Placing> {
        let cells: Cells = self.ship.iter().copied().collect();
        let anchor = cells.bounds()?.bottom_left();
        Some(Placing {
            stamp: Stamp::of(&cells)?.under(&rule.without_marks()),
            anchor,
            lifted: Lift::default(),
        })
    }
}

/// One phase of the ship in one orientation, and its ways towards the target.
struct Approach {
    cells: Vec<Point>,
    /// The offsets of the ship at which it comes near the target within a round.
    near: Rect,
    step: Point,
}

impl Approach {
    fn new(ship: Cycle, target: &Cycle) -> Self {
        let round =
            (1..).map(|laps| laps * ship.period()).find(|round| round % target.period() == 0).unwrap_or(1);
        let travel = |cycle: &Cycle| cycle.shift * (round / cycle.period()) as i64;
        let swept =
            |cycle: &Cycle| cycle.envelope().union(cycle.envelope().moved(travel(cycle) - cycle.shift));
        let (ours, theirs) = (swept(&ship), swept(target).grown(REACH));
        let near = Rect {
            left: theirs.left - ours.right + 1,
            top: theirs.top - ours.bottom + 1,
            right: theirs.right - ours.left,
            bottom: theirs.bottom - ours.top,
        };
        Self { step: travel(&ship) - travel(target), cells: ship.at(0).collect(), near }
    }

    /// The number of places, unless they are spread too far to be listed.
    fn tries(&self) -> Option<i64> {
        let area = |rect: Rect| rect.width() * rect.height();
        let within = self.near.overlap(self.near.moved(self.step));
        (self.near.longer_side() <= LONGEST_SIDE).then(|| area(self.near) - within.map_or(0, area))
    }

    /// The ship in each place that is to be tried.
    fn ships(&self) -> impl Iterator<Item = Vec<Point>> {
        let starts =
            self.near.points().map(|offset| offset - self.step).filter(|&start| !self.near.contains(start));
        starts.map(|start| self.cells.iter().map(|&cell| cell + start).collect())
    }
}

/// Each different shape that the ship has, as it flies and as it is turned. The way that it was aimed comes first.
fn shapes(ship: &Cycle, classifier: &Classifier) -> Vec<Vec<Point>> {
    // Under a rule that strobes, every other phase belongs to the other background.
    let phases = ship.phases.iter().step_by(1 + usize::from(classifier.strobes()));
    let turned = phases.flat_map(|phase| classifier.neighbourhood().orientations(phase.clone()).enumerate());
    let mut shapes: Vec<_> = turned.collect();
    shapes.sort_by_key(|&(orientation, _)| orientation);
    let mut seen = FxHashSet::default();
    let at_the_origin = |(_, mut cells): (usize, Vec<Point>)| {
        cells.sort_unstable();
        cells.iter().map(|&cell| cell - cells[0]).collect::<Vec<_>>()
    };
    shapes.into_iter().map(at_the_origin).filter(|shape| seen.insert(shape.clone())).collect()
}

/// A collision for each outcome but a miss, the simplest first. `report` is told the percent that is done.
pub fn find_collisions(aim: &Aim, report: &mut dyn FnMut(u64)) -> Result<Vec<Collision>, NoCollisions> {
    let (mut classifier, ship) = aim.launch().ok_or(NoCollisions::NotAShip)?;
    let cells = aim.target.as_ref().ok_or(NoCollisions::TooLarge)?;
    let cycle = classifier.cycle(cells, LONGEST_PERIOD).ok_or(NoCollisions::NotPeriodic)?;
    let mut approaches = Vec::new();
    for shape in shapes(&ship, &classifier) {
        let approach =
            Approach::new(classifier.cycle(&shape, ship.period()).ok_or(NoCollisions::TooLarge)?, &cycle);
        approaches.push(approach);
    }
    let tries = approaches.iter().map(Approach::tries).sum::<Option<i64>>();
    let tries = tries.filter(|&tries| tries <= MOST_TRIES).ok_or(NoCollisions::TooLarge)?;
    let target = Target::new(cells, &mut classifier);
    let mut found = BTreeMap::new();
    for (done, ship) in (0..).zip(approaches.iter().flat_map(Approach::ships)) {
        report((100 * done / tries) as u64);
        found.entry(target.outcome(&ship, &mut classifier)).or_insert(ship);
    }
    found.remove(&Outcome::Misses);
    let mut collisions: Vec<_> =
        found.into_iter().map(|(outcome, ship)| Collision { outcome, ship }).collect();
    collisions.sort_by_key(|collision| match &collision.outcome {
        Outcome::Leaves { new, .. } => 1 + new.values().sum::<usize>(),
        Outcome::Misses | Outcome::Eaten => 0,
        Outcome::Uncounted { .. } | Outcome::Unsettled { .. } => usize::MAX,
    });
    Ok(collisions)
}
