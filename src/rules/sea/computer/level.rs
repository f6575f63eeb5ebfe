//! The four opponents. They aim from a [`Chart`] alone: nothing here can reach the fleet under fire.

use super::{Odds, PlacingStyle, odds::Belief};
use crate::{
    rng::Rng,
    sea::{Area, Cell, Chart, Deductions, Fleet, Ruleset},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "lab", derive(clap::ValueEnum))]
pub enum Level {
    Recruit,
    Cadet,
    Captain,
    Admiral,
}

/// What the admiral expects of a stranger's School fleet.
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
const OTHER_BELIEFS: [Belief; 1] = [Belief { style: PlacingStyle::Sequential, prior: 1.0, samples: 1000 }];
/// How much more likely a cell seems for each earlier battle in which it held a deck.
const LEAN: f64 = 0.3;

impl Level {
    /// The weakest level comes first.
    pub const ALL: [Self; 4] = [Self::Recruit, Self::Cadet, Self::Captain, Self::Admiral];

    pub fn stronger(self) -> Option<Self> {
        Self::ALL.into_iter().skip_while(|&level| level != self).nth(1)
    }

    pub fn weaker(self) -> Option<Self> {
        Self::ALL.into_iter().take_while(|&level| level != self).last()
    }

    pub fn placing_style(self, ruleset: Ruleset) -> PlacingStyle {
        if self == Self::Admiral && ruleset.has_school_fleet() {
            PlacingStyle::Packed
        } else {
            PlacingStyle::Sequential
        }
    }

    pub fn place(self, ruleset: Ruleset, rng: &mut Rng) -> Fleet {
        match self.placing_style(ruleset) {
            PlacingStyle::Packed => Fleet::packed(ruleset, rng),
            _ => Fleet::random(ruleset, rng),
        }
    }

    /// The next shot, unless no cell can hold a deck. `earlier` are this player's fleets in finished battles.
    pub fn aim(self, chart: &Chart, earlier: &[Fleet], rng: &mut Rng) -> Option<Cell> {
        let known = chart.deduce();
        let choices = match self {
            Self::Recruit => naive_targets(chart),
            Self::Cadet => known.targets(),
            Self::Captain => most_crossed(chart, &known),
            Self::Admiral => most_promising(chart, &known, earlier, rng),
        };
        choices.pick(rng)
    }
}

/// The cells that would lengthen a line of hits, or else those in the most open water. Nothing is made of ships never
/// touching.
fn naive_targets(chart: &Chart) -> Area {
    let wounded = chart.hits - chart.announced_decks();
    let lines = wounded.groups().filter(|line| line.len() < u32::from(chart.ruleset.ships()[0]));
    let ends = lines.map(|line| line.sides() - line.corners()).collect::<Area>() - chart.shot();
    let openness = |cell| f64::from(4 - (Area::from(cell).sides() & chart.shot()).len());
    if ends.is_empty() { best(Area::ALL - chart.shot(), openness) } else { ends }
}

/// Where the most placements of the ships afloat cross.
fn most_crossed(chart: &Chart, known: &Deductions) -> Area {
    let wounded = chart.hits - known.sunk.decks();
    let mut crossings = [0.0; 100];
    for size in known.afloat.sizes() {
        let ships = chart.placements(size, known.sunk.decks());
        for cell in
            ships.filter(|ship| known.open_ends.is_empty() || ship.meets(wounded)).flat_map(Area::cells)
        {
            crossings[cell.index()] += f64::from(known.afloat.of(size));
        }
    }
    best(known.targets(), |cell| crossings[cell.index()])
}

fn most_promising(chart: &Chart, known: &Deductions, earlier: &[Fleet], rng: &mut Rng) -> Area {
    let beliefs: &[Belief] = if chart.ruleset.has_school_fleet() { &SCHOOL_BELIEFS } else { &OTHER_BELIEFS };
    let odds = Odds::new(chart, beliefs, rng);
    best(known.targets(), |cell| {
        let held_a_deck = earlier.iter().filter(|fleet| fleet.decks().has(cell)).count() as f64;
        odds.at(cell) * (1.0 + LEAN * held_a_deck)
    })
}

/// The cells of `area` that share the highest worth.
pub(in crate::sea) fn best(area: Area, worth: impl Fn(Cell) -> f64) -> Area {
    let highest = area.cells().map(&worth).fold(0.0, f64::max);
    area.cells().filter(|&cell| worth(cell) >= highest).collect()
}
