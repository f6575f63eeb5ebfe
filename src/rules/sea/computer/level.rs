//! The four opponents. They aim from a [`Chart`] alone: nothing here can reach the fleet under fire.

use super::{Odds, PlacingStyle, beliefs, odds::Candidate, placing_style::spread_fleet};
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

/// How much more likely a cell seems to the admiral for each earlier battle in which it held a deck, and for lying on
/// the [`lattice`].
const LEAN: f64 = 0.3;
/// How much more a placement counts with the captain for each hit that it covers.
const WORTH_OF_A_HIT: u32 = 16;
/// The share of its weight that a candidate keeps once a salvo has a shot at it. This spreads the salvo out.
const ALREADY_TRIED: f64 = 0.4;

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
        match (self, ruleset) {
            (Self::Admiral, Ruleset::School) => PlacingStyle::Packed,
            (Self::Admiral, Ruleset::Classic | Ruleset::Salvo) => PlacingStyle::Spread,
            _ => PlacingStyle::Sequential,
        }
    }

    pub fn place(self, ruleset: Ruleset, rng: &mut Rng) -> Fleet {
        match self.placing_style(ruleset) {
            PlacingStyle::Packed => Fleet::packed(rng),
            PlacingStyle::Spread => spread_fleet(ruleset, rng),
            _ => Fleet::random(ruleset, rng),
        }
    }

    /// The next volley, of so many `shots`. `earlier` are this player's fleets in finished battles.
    pub fn aim(self, chart: &Chart, shots: usize, earlier: &[Fleet], rng: &mut Rng) -> Vec<Cell> {
        let known = chart.deduce();
        let mut candidates = match self {
            Self::Recruit | Self::Cadet => Vec::new(),
            Self::Captain => placements(chart, &known),
            Self::Admiral => beliefs::candidates(chart, &known, rng),
        };
        let lattice = lattice(chart, &known);
        let leaning = |cell| {
            let reasons = earlier.iter().filter(|fleet| fleet.decks().has(cell)).count()
                + usize::from(lattice.has(cell));
            if self == Self::Admiral { 1.0 + LEAN * reasons as f64 } else { 1.0 }
        };
        let mut volley = Vec::new();
        for _ in 0..shots {
            let odds = Odds::of(&candidates);
            let choices = self.choices(chart, &known, volley.iter().copied().collect());
            let Some(cell) = best(choices, |cell| odds.at(cell) * leaning(cell)).pick(rng) else { break };
            for tried in candidates.iter_mut().filter(|candidate| candidate.unhit.has(cell)) {
                tried.weight *= ALREADY_TRIED;
            }
            volley.push(cell);
        }
        volley
    }

    /// The cells that the level chooses its next shot from. The volley has a shot at each cell of `aimed` already.
    fn choices(self, chart: &Chart, known: &Deductions, aimed: Area) -> Area {
        let open = Area::ALL - chart.shot() - aimed;
        let wounded = chart.hits - chart.announced_decks();
        let by_preference = match self {
            // Among ships that touch, the recruit sees no lines, and tries every side of a hit.
            Self::Recruit if chart.ruleset.may_touch() => vec![wounded.sides()],
            Self::Recruit => vec![ends_of_groups(wounded, chart.ruleset), most_open_water(open)],
            Self::Cadet => vec![wounded.line_ends() & known.open_ends, known.open_ends, known.possible],
            Self::Captain | Self::Admiral if aimed.is_empty() => vec![known.open_ends, known.possible],
            Self::Captain | Self::Admiral => vec![known.possible],
        };
        by_preference.into_iter().map(|cells| cells & open).find(|cells| !cells.is_empty()).unwrap_or(open)
    }
}

/// The cells that would lengthen a group of hits which is shorter than the longest ship.
fn ends_of_groups(wounded: Area, ruleset: Ruleset) -> Area {
    let lines = wounded.groups().filter(|line| line.len() < u32::from(ruleset.ships()[0]));
    lines.map(|line| line.sides() - line.corners()).collect()
}

/// The cells of `open` with the fewest shots beside them.
fn most_open_water(open: Area) -> Area {
    best(open, |cell| f64::from(4 - (Area::from(cell).sides() - open).len()))
}

/// Diagonals that the smallest ship afloat cannot lie between: of all such sets, the one that has the most shots. There
/// are none while a ship is wounded, nor for a fleet with one-deckers.
fn lattice(chart: &Chart, known: &Deductions) -> Area {
    let is_of_use = known.open_ends.is_empty() && !chart.ruleset.ships().contains(&1);
    let spacing = known.afloat.sizes().next().filter(|_| is_of_use).map_or(0, i32::from);
    let diagonals =
        |first| Area::ALL.cells().filter(|cell| (cell.row() + cell.column()) % spacing == first).collect();
    (0..spacing).map(diagonals).max_by_key(|&cells: &Area| (cells & chart.shot()).len()).unwrap_or_default()
}

/// Every place for each ship afloat.
fn placements(chart: &Chart, known: &Deductions) -> Vec<Candidate> {
    let of_size = |size: u8| {
        chart.placements(size, known.sunk.decks()).map(move |ship| Candidate {
            unhit: ship - chart.hits,
            weight: f64::from(known.afloat.of(size))
                * f64::from(WORTH_OF_A_HIT.pow((ship & chart.hits).len())),
        })
    };
    known.afloat.sizes().flat_map(of_size).collect()
}

/// The cells of `area` that share the highest worth.
pub(in crate::sea) fn best(area: Area, worth: impl Fn(Cell) -> f64) -> Area {
    let highest = area.cells().map(&worth).fold(0.0, f64::max);
    area.cells().filter(|&cell| worth(cell) >= highest).collect()
}
