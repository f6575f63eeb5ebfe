//! What the admiral expects of a stranger's fleet.

use super::{PlacingStyle, Sampler, odds::Candidate};
use crate::{
    rng::Rng,
    sea::{Area, Chart, Deductions, Ruleset},
};

/// A style that the enemy may have.
struct Belief {
    style: PlacingStyle,
    /// How likely it seems before the first shot.
    prior: f64,
    samples: u32,
}

const SCHOOL_BELIEFS: [Belief; 10] = [
    Belief { style: PlacingStyle::Uniform, prior: 0.34, samples: 300 },
    Belief { style: PlacingStyle::Sequential, prior: 0.25, samples: 240 },
    Belief { style: PlacingStyle::LargeInland, prior: 0.14, samples: 150 },
    Belief { style: PlacingStyle::LargeOnBorder, prior: 0.14, samples: 100 },
    Belief { style: PlacingStyle::AllOnBorder, prior: 0.06, samples: 50 },
    Belief { style: PlacingStyle::Packed, prior: 0.03, samples: 40 },
    Belief { style: PlacingStyle::AwayFrom(Area::MARGINS[0]), prior: 0.01, samples: 30 },
    Belief { style: PlacingStyle::AwayFrom(Area::MARGINS[1]), prior: 0.01, samples: 30 },
    Belief { style: PlacingStyle::AwayFrom(Area::MARGINS[2]), prior: 0.01, samples: 30 },
    Belief { style: PlacingStyle::AwayFrom(Area::MARGINS[3]), prior: 0.01, samples: 30 },
];
const CLASSIC_BELIEFS: [Belief; 5] = [
    Belief { style: PlacingStyle::Uniform, prior: 0.86, samples: 700 },
    Belief { style: PlacingStyle::Spread, prior: 0.05, samples: 300 },
    Belief { style: PlacingStyle::ReachingTheBorder, prior: 0.04, samples: 100 },
    Belief { style: PlacingStyle::LargeInland, prior: 0.025, samples: 60 },
    Belief { style: PlacingStyle::AllOnBorder, prior: 0.025, samples: 40 },
];

/// What may lie on the board. The weights follow the beliefs, as the chart has reweighed those.
pub(super) fn candidates(chart: &Chart, known: &Deductions, rng: &mut Rng) -> Vec<Candidate> {
    let beliefs: &[Belief] = match chart.ruleset {
        Ruleset::School => &SCHOOL_BELIEFS,
        Ruleset::Classic | Ruleset::Salvo => &CLASSIC_BELIEFS,
    };
    // Ships that may touch are hardly in each other's way. While none is wounded, the places of each give smoother
    // chances than the sample does, and the sample only weighs the belief.
    let are_independent = chart.ruleset.may_touch() && known.open_ends.is_empty();
    let mut candidates = Vec::new();
    for belief in beliefs {
        let fleets = belief.fleets(chart, known, rng);
        if are_independent {
            candidates.extend(belief.ships(chart, known, fleets.iter().map(|fleet| fleet.weight).sum()));
        } else {
            candidates.extend(fleets);
        }
    }
    candidates
}

impl Belief {
    /// A sample of the style's whole fleets that fit the chart.
    fn fleets(&self, chart: &Chart, known: &Deductions, rng: &mut Rng) -> Vec<Candidate> {
        let sampler = Sampler::new(self.style, chart, known);
        let scale = self.prior / f64::from(self.samples);
        let samples = (0..self.samples).filter_map(|_| sampler.draw(rng));
        samples
            .map(|sample| Candidate {
                unhit: sample.ships.decks() - chart.hits,
                weight: sample.weight * scale,
            })
            .collect()
    }

    /// The style's places for each ship afloat, which share that ship's part of `weight`.
    fn ships(&self, chart: &Chart, known: &Deductions, weight: f64) -> Vec<Candidate> {
        let water = chart.water(known.sunk.decks());
        let of_size = |size: u8| {
            let places = self.style.placements(size, water);
            let weight = weight * f64::from(known.afloat.of(size)) / f64::from(places.count());
            places.ships().map(move |unhit| Candidate { unhit, weight })
        };
        known.afloat.sizes().flat_map(of_size).collect()
    }
}
