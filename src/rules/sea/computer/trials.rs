//! Ways to measure an opponent, for the lab and the tests.

use crate::{
    rng::Rng,
    sea::{Area, Battle, BySide, Fleet, Level, Log, Ruleset, Side, Terms, ships::Placements},
};

/// A way in which people place.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "lab", derive(clap::ValueEnum))]
pub enum Family {
    /// At random, largest first
    Sequential,
    /// Every legal fleet equally likely
    Uniform,
    /// As the admiral places
    Packed,
    /// Every deck on the border
    Border,
    /// No deck on the border
    Inland,
    /// Within the top seven rows
    North,
    /// Only the smallest ships on the border
    Pickets,
    /// Every ship with a deck on the border
    Shore,
    /// Every ship as near to the others as the rules allow
    Huddled,
}

impl Family {
    pub fn place(self, ruleset: Ruleset, rng: &mut Rng) -> Fleet {
        let north = Area::ALL.cells().filter(|cell| cell.row() < 7).collect();
        let places = |size: u8, water: Area| match self {
            Self::Border => Placements::new(size, water & Area::BORDER),
            Self::Pickets if ruleset.ships().ends_with(&[size]) => {
                Placements::new(size, water & Area::BORDER)
            }
            Self::Inland | Self::Pickets => Placements::new(size, water & Area::INLAND),
            Self::North => Placements::new(size, water & north),
            Self::Shore => Placements::new(size, water).through(Area::BORDER),
            Self::Huddled if water != Area::ALL => {
                Placements::new(size, water).through((Area::ALL - water).sides())
            }
            _ => Placements::new(size, water),
        };
        match self {
            Self::Uniform => Fleet::uniform(ruleset, rng),
            Self::Packed => Level::Admiral.place(ruleset, rng),
            _ => Fleet::random_among(ruleset, places, rng),
        }
    }
}

/// The level sinks the fleet with nobody shooting back. It is told of sinkings only if the rules always announce them.
pub fn sink(level: Level, fleet: Fleet, earlier: &[Fleet], rng: &mut Rng) -> Log {
    fight(Battle::solo(fleet, false), BySide::both(level), earlier, rng)
}

/// Plays a whole battle, each side placing its own way.
pub fn duel(ruleset: Ruleset, first: Level, second: Level, rng: &mut Rng) -> Log {
    let levels = BySide { first, second };
    let starter = if rng.percent(50) { Side::First } else { Side::Second };
    let fleets = levels.map(|level| Some(level.place(ruleset, rng)));
    fight(Battle::new(fleets, Terms::duel(ruleset, starter, false)), levels, &[], rng)
}

fn fight(mut battle: Battle, levels: BySide<Level>, earlier: &[Fleet], rng: &mut Rng) -> Log {
    while let Some(side) = battle.log().turn() {
        levels[side].fire(&mut battle, side, earlier, rng).expect("every level shoots by the rules");
    }
    battle.log().clone()
}
