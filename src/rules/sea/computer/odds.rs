//! The chance of a deck in each cell, over whole legal fleets that fit a chart.
//!
//! Fleets are drawn by sequential importance sampling: first a ship over each hit, then the rest, largest
//! first. A fleet's weight is the product of the numbers of choices, over the orderings of equal ships.
//! Only the four basic operations are used on floats, so every machine gets the same result.

use crate::{
    rng::Rng,
    sea::{Area, Cell, Chart, Deductions, ships::Berths},
};

/// A way in which the enemy may have placed.
struct Belief {
    prior: f64,
    /// How many fleets are placed that way.
    fleets: f64,
    /// Where ships of more than one deck, and of one, may lie.
    large: Area,
    small: Area,
    samples: u32,
}

const BELIEFS: [Belief; 4] = [
    Belief { prior: 0.55, fleets: 1.855_546e15, large: Area::ALL, small: Area::ALL, samples: 550 },
    Belief { prior: 0.2, fleets: 2.71e12, large: Area::INLAND, small: Area::ALL, samples: 250 },
    Belief { prior: 0.18, fleets: 2.364e11, large: Area::BORDER, small: Area::ALL, samples: 140 },
    Belief { prior: 0.07, fleets: 5.81e7, large: Area::BORDER, small: Area::BORDER, samples: 60 },
];

impl Belief {
    fn allowed(&self, decks: u8) -> Area {
        if decks == 1 { self.small } else { self.large }
    }

    fn fits(&self, hits: Area) -> bool {
        hits.groups().all(|ship| (ship - self.allowed(ship.len() as u8)).is_empty())
    }

    /// The decks of the ships afloat, and the fleet's weight; nothing if a ship finds no room.
    fn draw(&self, chart: &Chart, known: &Deductions, rng: &mut Rng) -> Option<(Area, f64)> {
        let mut water = chart.water(known.sunk);
        let mut afloat = known.afloat;
        let mut decks = Area::NONE;
        let mut weight = 1.0;
        while let Some(hit) = (chart.hits - known.sunk - decks).cells().next() {
            let mut choices = 0;
            let mut chosen = None;
            for size in (1..=4).filter(|&size| afloat[usize::from(size - 1)] > 0) {
                for ship in Berths::new(size, water & self.allowed(size)).through(hit).ships() {
                    if chart.admits(ship) {
                        choices += 1;
                        if rng.below(choices) == 0 {
                            chosen = Some(ship);
                        }
                    }
                }
            }
            let ship = chosen?;
            afloat[ship.len() as usize - 1] -= 1;
            decks |= ship;
            water = water - ship.halo();
            weight *= f64::from(choices);
        }
        for size in (1..=4).rev() {
            for ordinal in 1..=afloat[usize::from(size - 1)] {
                let berths = Berths::new(size, water & self.allowed(size));
                let ship = berths.pick(rng)?;
                decks |= ship;
                water = water - ship.halo();
                weight *= f64::from(berths.count()) / f64::from(ordinal);
            }
        }
        Some((decks, weight))
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Odds([f64; 100]);

impl Odds {
    pub fn new(chart: &Chart, rng: &mut Rng) -> Self {
        let known = chart.deduce();
        let mut mass = [0.0; 100];
        let mut total = 0.0;
        for belief in BELIEFS.iter().filter(|belief| belief.fits(chart.hits)) {
            let scale = belief.prior / belief.fleets / f64::from(belief.samples);
            for (decks, weight) in (0..belief.samples).filter_map(|_| belief.draw(chart, &known, rng)) {
                total += weight * scale;
                for cell in (decks - chart.hits).cells() {
                    mass[cell.index()] += weight * scale;
                }
            }
        }
        Self(mass.map(|mass| if total > 0.0 { mass / total } else { 0.0 }))
    }

    pub fn at(&self, cell: Cell) -> f64 {
        self.0[cell.index()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Seed;

    /// The mean weight on an empty chart counts the fleets. The uniform count is known exactly, so this
    /// also shows that the weights are right.
    #[test]
    fn each_belief_knows_how_many_fleets_it_allows() {
        let chart = Chart::default();
        let mut rng = Seed(1).rng();
        let draws = 300_000;
        let known = chart.deduce();
        let counts = BELIEFS.map(|belief| {
            let weights =
                (0..draws).filter_map(|_| belief.draw(&chart, &known, &mut rng)).map(|(_, weight)| weight);
            (weights.sum::<f64>() / f64::from(draws), belief.fleets)
        });
        assert!(counts.iter().all(|(counted, stated)| (counted / stated - 1.0).abs() < 0.02), "{counts:?}");
    }
}
