//! Ways to measure an opponent, for the lab and the tests.

use crate::{
    rng::Rng,
    sea::{
        Area, Battle, BySide, Chart, Fleet, Level, SHIPS, Side, Terms,
        ships::{LARGE_SHIPS, SMALL_SHIPS, scatter},
    },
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
    pub fn place(self, rng: &mut Rng) -> Fleet {
        let north = Area::ALL.cells().filter(|cell| cell.row() < 7).collect();
        let (large, small) = match self {
            Self::Sequential => return Fleet::random(rng),
            Self::Uniform => return uniform(rng),
            Self::Packed => return Fleet::packed(rng),
            Self::Border => (Area::BORDER, Area::BORDER),
            Self::Inland => (Area::INLAND, Area::INLAND),
            Self::North => (north, north),
            Self::Pickets => (Area::INLAND, Area::BORDER),
        };
        loop {
            let decks = scatter(Area::NONE, LARGE_SHIPS, large, rng)
                .and_then(|decks| scatter(decks, SMALL_SHIPS, small, rng));
            if let Some(fleet) = decks.and_then(|decks| Fleet::new(decks).ok()) {
                return fleet;
            }
        }
    }
}

/// Each ship anywhere, and all over again if two touch.
fn uniform(rng: &mut Rng) -> Fleet {
    loop {
        let decks = SHIPS.iter().try_fold(Area::NONE, |decks, &size| {
            scatter(Area::NONE, &[size], Area::ALL, rng)
                .filter(|ship| !ship.meets(decks.halo()))
                .map(|ship| decks | ship)
        });
        if let Some(fleet) = decks.and_then(|decks| Fleet::new(decks).ok()) {
            return fleet;
        }
    }
}

/// Hits count as shots. The shooter is told only hit or miss.
pub fn shots_to_sink(level: Level, fleet: Fleet, earlier: &[Fleet], rng: &mut Rng) -> u32 {
    let mut chart = Chart::default();
    while chart.hits != fleet.decks() {
        let cell = level.aim(&chart, earlier, rng).expect("a deck that is afloat is never ruled out");
        chart.record(cell, chart.answer(fleet, cell));
    }
    chart.shot().len()
}

/// Plays a whole battle, each side placing its own way.
pub fn beats(level: Level, other: Level, rng: &mut Rng) -> bool {
    let levels = BySide { first: level, second: other };
    let starter = if rng.percent(50) { Side::First } else { Side::Second };
    let fleets = BySide { first: level.place(rng), second: other.place(rng) };
    let mut battle = Battle::new(fleets.map(Some), Terms::duel(starter, false));
    while let Some(side) = battle.log().turn() {
        let cell = levels[side].aim(battle.log().chart(side), &[], rng);
        cell.and_then(|cell| battle.shoot(side, cell).ok()).expect("every level shoots by the rules");
    }
    battle.log().winner() == Some(Side::First)
}
