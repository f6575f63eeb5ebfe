//! The three opponents. They aim from a [`Chart`] alone: nothing here can reach the fleet under fire.

use crate::{
    rng::Rng,
    sea::{Area, Cell, Chart, Fleet, Odds},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "lab", derive(clap::ValueEnum))]
pub enum Level {
    Cadet,
    Captain,
    Admiral,
}

/// How much more likely a cell seems for each earlier battle in which it held a deck.
const LEAN: f64 = 0.3;

impl Level {
    pub const ALL: [Self; 3] = [Self::Cadet, Self::Captain, Self::Admiral];

    pub fn place(self, rng: &mut Rng) -> Fleet {
        if self == Self::Admiral { Fleet::packed(rng) } else { Fleet::random(rng) }
    }

    /// The next shot, unless no cell can hold a deck. `earlier` are this player's fleets in finished battles.
    pub fn aim(self, chart: &Chart, earlier: &[Fleet], rng: &mut Rng) -> Option<Cell> {
        let known = chart.deduce();
        let mut worth = [0.0; 100];
        match self {
            Self::Cadet => {}
            Self::Captain => {
                let wounded = chart.hits - known.sunk;
                for (decks, count) in (1..).zip(known.afloat) {
                    let ships = chart
                        .berths(decks, known.sunk)
                        .filter(|ship| wounded.is_empty() || ship.meets(wounded));
                    for cell in ships.flat_map(Area::cells) {
                        worth[cell.index()] += f64::from(count);
                    }
                }
            }
            Self::Admiral => {
                let odds = Odds::new(chart, rng);
                for cell in known.targets().cells() {
                    let habit = earlier.iter().filter(|fleet| fleet.decks().has(cell)).count() as f64;
                    worth[cell.index()] = odds.at(cell) * (1.0 + LEAN * habit);
                }
            }
        }
        best(known.targets(), |cell| worth[cell.index()]).pick(rng)
    }
}

/// The cells of `area` that share the highest worth.
pub(in crate::sea) fn best(area: Area, worth: impl Fn(Cell) -> f64) -> Area {
    let highest = area.cells().map(&worth).fold(0.0, f64::max);
    area.cells().filter(|&cell| worth(cell) >= highest).collect()
}
