//! The three opponents. They aim from a [`Chart`] alone: nothing here can reach the fleet under fire.

use super::{Belief, Habit, Odds};
use crate::{
    rng::Rng,
    sea::{Area, Cell, Chart, Deductions, Fleet},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "lab", derive(clap::ValueEnum))]
pub enum Level {
    Cadet,
    Captain,
    Admiral,
}

/// What the admiral expects of a stranger.
pub(in crate::sea) const BELIEFS: [Belief; 10] = [
    Belief { habit: Habit::Uniform, prior: 0.34, samples: 300 },
    Belief { habit: Habit::Sequential, prior: 0.25, samples: 240 },
    Belief { habit: Habit::LargeInland, prior: 0.14, samples: 150 },
    Belief { habit: Habit::LargeOnBorder, prior: 0.14, samples: 100 },
    Belief { habit: Habit::AllOnBorder, prior: 0.06, samples: 50 },
    Belief { habit: Habit::Packed, prior: 0.03, samples: 40 },
    Belief { habit: Habit::AwayFrom(Area::SHORES[0]), prior: 0.01, samples: 30 },
    Belief { habit: Habit::AwayFrom(Area::SHORES[1]), prior: 0.01, samples: 30 },
    Belief { habit: Habit::AwayFrom(Area::SHORES[2]), prior: 0.01, samples: 30 },
    Belief { habit: Habit::AwayFrom(Area::SHORES[3]), prior: 0.01, samples: 30 },
];
/// How much more likely a cell seems for each earlier battle in which it held a deck.
const LEAN: f64 = 0.3;

impl Level {
    pub const ALL: [Self; 3] = [Self::Cadet, Self::Captain, Self::Admiral];

    pub fn habit(self) -> Habit {
        if self == Self::Admiral { Habit::Packed } else { Habit::Sequential }
    }

    pub fn place(self, rng: &mut Rng) -> Fleet {
        if self.habit() == Habit::Packed { Fleet::packed(rng) } else { Fleet::random(rng) }
    }

    /// The next shot, unless no cell can hold a deck. `earlier` are this player's fleets in finished battles.
    pub fn aim(self, chart: &Chart, earlier: &[Fleet], rng: &mut Rng) -> Option<Cell> {
        let known = chart.deduce();
        let choices = match self {
            Self::Cadet => known.targets(),
            Self::Captain => most_crossed(chart, &known),
            Self::Admiral => most_promising(chart, &known, earlier, rng),
        };
        choices.pick(rng)
    }
}

/// Where the most placements of the ships afloat cross.
fn most_crossed(chart: &Chart, known: &Deductions) -> Area {
    let wounded = chart.hits - known.sunk;
    let mut crossings = [0.0; 100];
    for (decks, count) in (1..).zip(known.afloat) {
        let ships = chart.berths(decks, known.sunk).filter(|ship| wounded.is_empty() || ship.meets(wounded));
        for cell in ships.flat_map(Area::cells) {
            crossings[cell.index()] += f64::from(count);
        }
    }
    best(known.targets(), |cell| crossings[cell.index()])
}

fn most_promising(chart: &Chart, known: &Deductions, earlier: &[Fleet], rng: &mut Rng) -> Area {
    let odds = Odds::new(chart, &BELIEFS, rng);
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
