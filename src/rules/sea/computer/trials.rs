//! Ways to measure an opponent, for the lab and the tests.

use crate::{
    rng::Rng,
    sea::{Area, Battle, BySide, Chart, Fleet, Level, Ruleset, ShipSet, Side, Terms, ships::Placements},
};

/// A way in which people place.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "lab", derive(clap::ValueEnum))]
pub enum Family {
    /// At random, largest first
    Sequential,
    /// Every legal fleet equally likely
    Uniform,
    /// The large ships packed tight
    Packed,
    /// Every deck on the border
    Border,
    /// No deck on the border
    Inland,
    /// Within the top seven rows
    North,
    /// Only the one-deckers on the border
    Pickets,
}

impl Family {
    pub fn place(self, ruleset: Ruleset, rng: &mut Rng) -> Fleet {
        let north = Area::ALL.cells().filter(|cell| cell.row() < 7).collect();
        let (large, small) = match self {
            Self::Sequential => return Fleet::random(ruleset, rng),
            Self::Uniform => return uniform(ruleset, rng),
            Self::Packed => return Level::Admiral.place(ruleset, rng),
            Self::Border => (Area::BORDER, Area::BORDER),
            Self::Inland => (Area::INLAND, Area::INLAND),
            Self::North => (north, north),
            Self::Pickets => (Area::INLAND, Area::BORDER),
        };
        Fleet::random_within(ruleset, |size| if size > 1 { large } else { small }, rng)
    }
}

/// Lays each ship anywhere, and begins again if one is in another's way.
fn uniform(ruleset: Ruleset, rng: &mut Rng) -> Fleet {
    loop {
        let ships = ruleset.ships().iter().try_fold(ShipSet::default(), |ships, &size| {
            let ship = Placements::new(size, Area::ALL).pick(rng)?;
            (!ship.meets(ruleset.clearance(ships.decks()))).then(|| ships.with(ship))
        });
        if let Some(fleet) = ships.and_then(|ships| Fleet::new(ruleset, ships).ok()) {
            return fleet;
        }
    }
}

/// Hits count as shots. The shooter is told only hit or miss.
pub fn shots_to_sink(level: Level, fleet: Fleet, earlier: &[Fleet], rng: &mut Rng) -> u32 {
    let mut chart = Chart::new(fleet.ruleset(), false);
    while chart.hits != fleet.decks() {
        let cell = level.aim(&chart, earlier, rng).expect("a deck that is afloat is never ruled out");
        chart.record(cell, chart.answer(fleet, cell));
    }
    chart.shot().len()
}

/// Plays a whole battle, each side placing its own way.
pub fn beats(ruleset: Ruleset, level: Level, other: Level, rng: &mut Rng) -> bool {
    let levels = BySide { first: level, second: other };
    let starter = if rng.percent(50) { Side::First } else { Side::Second };
    let fleets = BySide { first: level.place(ruleset, rng), second: other.place(ruleset, rng) };
    let mut battle = Battle::new(fleets.map(Some), Terms::duel(ruleset, starter, false));
    while let Some(side) = battle.log().turn() {
        let cell = levels[side].aim(battle.log().chart(side), &[], rng);
        cell.and_then(|cell| battle.shoot(side, cell).ok()).expect("every level shoots by the rules");
    }
    battle.log().winner() == Some(Side::First)
}
