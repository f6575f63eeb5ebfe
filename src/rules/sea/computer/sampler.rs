//! Random fleets of one placing style that fit a chart.
//!
//! Fleets are drawn by sequential importance sampling: first a ship over each hit, then the rest, largest first. The
//! numbers of choices along the way give each fleet a weight, whose mean is the chance that a player with that style
//! would have given the chart's answers. Only the four basic operations are used on floats, so every machine gets the
//! same result.

use super::PlacingStyle;
use crate::{
    rng::Rng,
    sea::{
        Chart, Deductions, ShipSet,
        ruleset::ShipCounts,
        ships::{frequency, packings},
    },
};

/// A whole fleet, or the part of one that has been laid so far.
#[derive(Clone, Copy)]
pub struct Sample {
    pub ships: ShipSet,
    pub weight: f64,
}

pub struct Sampler {
    style: PlacingStyle,
    chart: Chart,
    /// The ships that are still to be laid in each draw.
    afloat: ShipCounts,
    /// A draw begins with one of these: the sunk ships, and a packing if that is the style.
    openings: Vec<ShipSet>,
    /// The share of the style's openings that fit the chart.
    share: f64,
}

impl Sampler {
    pub fn new(style: PlacingStyle, chart: &Chart, known: &Deductions) -> Self {
        let mut sampler =
            Self { style, chart: *chart, afloat: known.afloat, openings: Vec::new(), share: 1.0 };
        // Unless ships may touch, each group of hits is part of one ship.
        let found = if chart.ruleset.may_touch() { known.sunk } else { ShipSet::default().with(chart.hits) };
        if style == PlacingStyle::Packed {
            sampler.open_with_packings(known.sunk);
        } else if found.ships().all(|ship| style.allows(ship)) {
            sampler.openings.push(known.sunk);
        }
        sampler
    }

    fn open_with_packings(&mut self, sunk: ShipSet) {
        let mut tickets = 0;
        for packing in packings() {
            tickets += frequency(packing);
            if self.chart.admits_packing(packing, sunk.decks()) {
                self.openings.extend((0..frequency(packing)).map(|_| sunk.with(packing)));
            }
        }
        self.share = self.openings.len() as f64 / f64::from(tickets);
        self.afloat = self.afloat.one_deckers();
    }

    /// A draw fails if a ship finds no room, which counts as a weight of zero.
    pub fn draw(&self, rng: &mut Rng) -> Option<Sample> {
        let ruleset = self.chart.ruleset;
        let mut sample = Sample { ships: rng.pick(&self.openings)?, weight: self.share };
        let mut afloat = self.afloat;
        let mut water = self.chart.water(sample.ships.decks());
        while let Some(hit) = (self.chart.hits - sample.ships.decks()).cells().next() {
            let mut choices = 0;
            let mut chosen = None;
            for size in afloat.sizes() {
                for ship in self.style.placements(size, water).through(hit.into()).ships() {
                    if self.chart.admits(ship) {
                        choices += 1;
                        if rng.below(choices) == 0 {
                            chosen = Some(ship);
                        }
                    }
                }
            }
            let ship = chosen?;
            afloat = afloat.without(ship);
            water = water - ruleset.clearance(ship);
            sample.ships = sample.ships.with(ship);
            sample.weight *= f64::from(choices);
        }
        for size in afloat.sizes().rev() {
            for ordinal in 1..=afloat.of(size) {
                let placements = self.style.placements(size, water);
                let ship = placements.pick(rng)?;
                water = water - ruleset.clearance(ship);
                sample.ships = sample.ships.with(ship);
                sample.weight *= f64::from(placements.count()) / f64::from(ordinal);
            }
        }
        sample.weight *= self.style.chance_of(ruleset, sample.ships, rng);
        Some(sample)
    }
}
