//! Tells a gun from other things that grow. A period later, a gun has changed only by spaceships that get away.

use super::{
    run::{for_a_census, generations, in_life},
    subject::subject,
};
use crate::life::{
    Cells, Neighbourhood,
    census::{ApgcodeEncoder, Trajectory},
};

/// A symmetric gun's population repeats several times in a period, but no more often than this.
const MOST_REPEATS: u64 = 8;
/// The stray ships of a gun have no more cells than this in all.
const MOST_STRAY_CELLS: u128 = 200;
/// A new ship is clear of the ship behind it after this many generations.
const CLEARING_TIME: u64 = 32;
/// The period of any ship that a gun fires is taken to be no longer than this.
const SHIP_PERIOD: u64 = 60;

/// The gun's period, if the cells are a gun. `population_period` is the period over which they grow evenly.
pub(super) fn period(cells: &Cells, population_period: u64) -> Option<u64> {
    let run = (0..=MOST_REPEATS * population_period).zip(generations(&in_life(cells))).skip(1);
    let mut likely = run
        .filter(|(period, _)| period % population_period == 0 || population_period.is_multiple_of(*period));
    likely.find(|(_, later)| has_only_fired(cells, later)).map(|(period, _)| period)
}

/// Spells a gun less its gliders, as an apgcode spells an oscillator.
pub(super) fn code(cells: &Cells, period: u64) -> Option<String> {
    let near = subject(&in_life(cells), None)?.grown(CLEARING_TIME as i64);
    let mut encoder = ApgcodeEncoder::new(Neighbourhood::Moore);
    for phase in generations(&in_life(cells)).take(period as usize) {
        encoder.add(&phase.clipped(subject(&in_life(&phase), Some(near))?).points());
    }
    Some(format!("gun{period}_{}", encoder.finish()?))
}

fn has_only_fired(before: &Cells, after: &Cells) -> bool {
    // What has gone can only be a stray ship from the gun's first moments.
    let (gone, come) = (before.minus(after), after.minus(before));
    let are_strays = || gone.population() <= MOST_STRAY_CELLS && ships(&gone).is_some();
    if come.population() <= gone.population() || !(gone.is_empty() || are_strays()) {
        return false;
    }
    let Some(ships) = ships(&come) else { return false };
    // A new ship may also catch up with a slower one, as in a sawtooth.
    let rest = after.minus(&come).points().into_iter().map(Trajectory::standing);
    !rest.chain(ships.iter().copied()).any(|other| ships.iter().any(|ship| ship.meets(other, CLEARING_TIME)))
}

/// The trajectories of the ships, if the cells are nothing but ships.
fn ships(cells: &Cells) -> Option<Vec<Trajectory>> {
    let (mut classifier, mut universe) = for_a_census(&in_life(cells))?;
    let objects = classifier.objects(&mut universe, SHIP_PERIOD)?;
    objects.iter().map(|object| object.cycle().is_ship().then(|| object.trajectory())).collect()
}
