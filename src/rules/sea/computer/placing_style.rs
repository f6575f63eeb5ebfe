//! Ways of placing a fleet, and random fleets of each kind that fit a chart.
//!
//! Fleets are drawn by sequential importance sampling: first a ship over each hit, then the rest, largest first. The
//! numbers of choices along the way give each fleet a weight, whose mean is the chance that a player with that style
//! would have given the chart's answers. Only the four basic operations are used on floats, so every machine gets the
//! same result.

use crate::{
    rng::Rng,
    sea::{
        Area, Chart, Deductions, Ruleset, ShipSet,
        ruleset::ShipCounts,
        ships::{Placements, frequency, packings},
    },
};

/// How a player places.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PlacingStyle {
    /// Every legal fleet is equally likely.
    Uniform,
    /// Each ship in turn, largest first, at a random free place.
    Sequential,
    /// The large ships are packed tight, and the one-deckers lie at random.
    Packed,
    LargeInland,
    LargeOnBorder,
    AllOnBorder,
    /// No ship in this one of the [margins](Area::MARGINS).
    AwayFrom(Area),
}

impl PlacingStyle {
    /// Where a ship of this size may lie.
    pub(in crate::sea) fn allowed_area(self, decks: u8) -> Area {
        match (self, decks) {
            (Self::AllOnBorder, _) | (Self::LargeOnBorder, 2..) => Area::BORDER,
            (Self::LargeInland, 2..) => Area::INLAND,
            (Self::AwayFrom(margin), _) => Area::ALL - margin,
            _ => Area::ALL,
        }
    }

    /// How likely the style is to give exactly these ships. Where that is costly to work out, it is right on average.
    pub fn chance_of(self, ruleset: Ruleset, ships: ShipSet, rng: &mut Rng) -> f64 {
        self.chance_by(ruleset, |largest| chance_in_turn(ruleset, ships, largest, rng))
    }

    pub fn exact_chance_of(self, ruleset: Ruleset, ships: ShipSet) -> f64 {
        self.chance_by(ruleset, |largest| exact_chance_in_turn(ruleset, ships, largest))
    }

    /// `in_turn` gives the chance for a style that lays the ships of up to so many decks in turn. The numbers count the
    /// School fleets of each style. They matter only where styles are weighed against each other.
    fn chance_by(self, ruleset: Ruleset, in_turn: impl FnOnce(u8) -> f64) -> f64 {
        match self {
            Self::Uniform => 1.0 / 1.855_546e15,
            Self::LargeInland => 1.0 / 2.776e12,
            Self::LargeOnBorder => 1.0 / 2.364e11,
            Self::AllOnBorder => 1.0 / 5.82e7,
            Self::AwayFrom(_) => 1.0 / 1.169e13,
            Self::Sequential => in_turn(ruleset.ships()[0]),
            Self::Packed => in_turn(1),
        }
    }
}

/// The chance that the ships of up to `largest` decks come to lie as they do, if each in turn takes a random free place.
/// Equal ships are taken in one random order, which stands for all the others.
fn chance_in_turn(ruleset: Ruleset, ships: ShipSet, largest: u8, rng: &mut Rng) -> f64 {
    let mut ships: Vec<Area> = ships.ships().collect();
    let mut laid: Area = ships.iter().copied().filter(|ship| ship.len() > largest.into()).collect();
    let mut chance = 1.0;
    for size in (1..=largest).rev() {
        let mut equal: Vec<Area> = ships.extract_if(.., |ship| ship.len() == u32::from(size)).collect();
        while !equal.is_empty() {
            let left = equal.len() as u32;
            chance *= f64::from(left)
                / f64::from(Placements::new(size, Area::ALL - ruleset.clearance(laid)).count());
            laid |= equal.swap_remove(rng.below(left) as usize);
        }
    }
    chance
}

/// As [`chance_in_turn`], but summed over every order of the equal ships.
fn exact_chance_in_turn(ruleset: Ruleset, ships: ShipSet, largest: u8) -> f64 {
    let ships: Vec<Area> = ships.ships().collect();
    let chance_of_size = |size: u8| {
        let larger: Area = ships.iter().copied().filter(|ship| ship.len() > size.into()).collect();
        let equal: Vec<Area> = ships.iter().copied().filter(|ship| ship.len() == u32::from(size)).collect();
        // An index is a set of the equal ships, a bit each, and its entry is the chance that those are laid first.
        let mut chances = vec![0.0_f64; 1 << equal.len()];
        chances[0] = 1.0;
        for set in 0..chances.len() - 1 {
            let is_laid = |index: &usize| (set >> index) & 1 == 1;
            let laid = larger | (0..equal.len()).filter(is_laid).map(|index| equal[index]).collect::<Area>();
            let share =
                chances[set] / f64::from(Placements::new(size, Area::ALL - ruleset.clearance(laid)).count());
            for next in (0..equal.len()).filter(|index| !is_laid(index)) {
                chances[set | (1 << next)] += share;
            }
        }
        chances[chances.len() - 1]
    };
    (1..=largest).map(chance_of_size).product()
}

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
        if style == PlacingStyle::Packed {
            sampler.open_with_packings(known.sunk);
        } else if chart.hits.groups().all(|ship| (ship - style.allowed_area(ship.len() as u8)).is_empty()) {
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
                for ship in Placements::new(size, water & self.style.allowed_area(size)).through(hit).ships()
                {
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
                let placements = Placements::new(size, water & self.style.allowed_area(size));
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
