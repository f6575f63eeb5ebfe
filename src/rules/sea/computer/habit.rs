//! Ways of placing a fleet, and random fleets of each kind that fit a chart.
//!
//! Fleets are drawn by sequential importance sampling: first a ship over each hit, then the rest, largest first. The
//! numbers of choices along the way give each fleet a weight, whose mean is the chance that a player with that habit
//! would have given the chart's answers. Only the four basic operations are used on floats, so every machine gets the
//! same result.

use crate::{
    rng::Rng,
    sea::{
        Area, Chart, Deductions,
        battle::Counts,
        ships::{Berths, frequency, packings},
    },
};

/// How a player places.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Habit {
    /// Every legal fleet is equally likely.
    Uniform,
    /// Each ship in turn, largest first, at a random free place.
    Sequential,
    /// As [`Fleet::packed`](crate::sea::Fleet::packed).
    Packed,
    LargeInland,
    LargeOnBorder,
    AllOnBorder,
    /// No ship in this one of the [shores](Area::SHORES).
    AwayFrom(Area),
}

impl Habit {
    /// Where a ship of this size may lie.
    fn waters(self, decks: u8) -> Area {
        match (self, decks) {
            (Self::AllOnBorder, _) | (Self::LargeOnBorder, 2..) => Area::BORDER,
            (Self::LargeInland, 2..) => Area::INLAND,
            (Self::AwayFrom(shore), _) => Area::ALL - shore,
            _ => Area::ALL,
        }
    }

    /// How likely the habit is to give exactly these decks. Where that is costly to work out, it is right on average.
    fn chance_of(self, decks: Area, rng: &mut Rng) -> f64 {
        match self {
            Self::Uniform => 1.0 / 1.855_546e15,
            Self::LargeInland => 1.0 / 2.776e12,
            Self::LargeOnBorder => 1.0 / 2.364e11,
            Self::AllOnBorder => 1.0 / 5.82e7,
            Self::AwayFrom(_) => 1.0 / 1.169e13,
            Self::Sequential => chance_in_turn(decks, 4, rng),
            Self::Packed => chance_in_turn(decks, 1, rng),
        }
    }
}

/// The chance that the ships of up to `largest` decks come to lie as they do, if each in turn takes a random free place.
/// Equal ships are taken in one random order, which stands for all the others.
fn chance_in_turn(decks: Area, largest: u8, rng: &mut Rng) -> f64 {
    let mut ships: Vec<Area> = decks.groups().collect();
    let mut laid: Area = ships.iter().copied().filter(|ship| ship.len() > largest.into()).collect();
    let mut chance = 1.0;
    for size in (1..=largest).rev() {
        let mut equal: Vec<Area> = ships.extract_if(.., |ship| ship.len() == u32::from(size)).collect();
        while !equal.is_empty() {
            let left = equal.len() as u32;
            chance *= f64::from(left) / f64::from(Berths::new(size, Area::ALL - laid.halo()).count());
            laid |= equal.swap_remove(rng.below(left) as usize);
        }
    }
    chance
}

/// A whole fleet, or the part of one that has been laid so far.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub decks: Area,
    pub weight: f64,
}

pub(super) struct Sampler {
    habit: Habit,
    chart: Chart,
    /// The ships that are still to be laid in each draw.
    afloat: Counts,
    /// A draw begins with one of these: the sunk ships, and a packing if that is the habit.
    openings: Vec<Area>,
    /// The share of the habit's openings that fit the chart.
    share: f64,
}

impl Sampler {
    pub fn new(habit: Habit, chart: &Chart, known: &Deductions) -> Self {
        let mut sampler =
            Self { habit, chart: *chart, afloat: known.afloat, openings: Vec::new(), share: 1.0 };
        if habit == Habit::Packed {
            sampler.open_with_packings(known.sunk);
        } else if chart.hits.groups().all(|ship| (ship - habit.waters(ship.len() as u8)).is_empty()) {
            sampler.openings.push(known.sunk);
        }
        sampler
    }

    fn open_with_packings(&mut self, sunk: Area) {
        let water = self.chart.water(sunk);
        let large_wrecks = sunk & sunk.sides();
        let mut tickets = 0;
        for packing in packings() {
            tickets += frequency(packing);
            if (large_wrecks - packing).is_empty()
                && (packing - large_wrecks - water).is_empty()
                && (packing - large_wrecks).groups().all(|ship| self.chart.admits(ship))
            {
                self.openings.extend((0..frequency(packing)).map(|_| packing | sunk));
            }
        }
        self.share = self.openings.len() as f64 / f64::from(tickets);
        self.afloat = [self.afloat[0], 0, 0, 0];
    }

    /// Gives nothing if a ship finds no room, which counts as a weight of zero.
    pub fn draw(&self, rng: &mut Rng) -> Option<Sample> {
        let mut sample = Sample { decks: rng.pick(&self.openings)?, weight: self.share };
        let mut afloat = self.afloat;
        let mut water = self.chart.water(sample.decks);
        while let Some(hit) = (self.chart.hits - sample.decks).cells().next() {
            let mut choices = 0;
            let mut chosen = None;
            for size in (1..=4).filter(|&size| afloat[usize::from(size - 1)] > 0) {
                for ship in Berths::new(size, water & self.habit.waters(size)).through(hit).ships() {
                    if self.chart.admits(ship) {
                        choices += 1;
                        if rng.below(choices) == 0 {
                            chosen = Some(ship);
                        }
                    }
                }
            }
            let ship = chosen?;
            afloat[ship.len() as usize - 1] -= 1;
            water = water - ship.halo();
            sample.decks |= ship;
            sample.weight *= f64::from(choices);
        }
        for size in (1..=4).rev() {
            for ordinal in 1..=afloat[usize::from(size - 1)] {
                let berths = Berths::new(size, water & self.habit.waters(size));
                let ship = berths.pick(rng)?;
                water = water - ship.halo();
                sample.decks |= ship;
                sample.weight *= f64::from(berths.count()) / f64::from(ordinal);
            }
        }
        sample.weight *= self.habit.chance_of(sample.decks, rng);
        Some(sample)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Seed;

    /// Every fleet fits an empty chart, so the mean weight is one. The number of uniform fleets is known exactly, which
    /// shows that the weights are right, and so that the other habits' numbers are.
    #[test]
    fn the_chances_of_each_habits_fleets_add_up_to_one() {
        use Habit::*;
        let chart = Chart::default();
        let mut rng = Seed(1).rng();
        let draws = 300_000;
        let habits = [Uniform, Sequential, Packed, LargeInland, LargeOnBorder, AllOnBorder];
        for habit in habits.into_iter().chain(Area::SHORES.map(AwayFrom)) {
            let sampler = Sampler::new(habit, &chart, &chart.deduce());
            let total: f64 =
                (0..draws).filter_map(|_| sampler.draw(&mut rng)).map(|sample| sample.weight).sum();
            assert!((total / f64::from(draws) - 1.0).abs() < 0.02, "{habit:?}: {total}");
        }
    }
}
