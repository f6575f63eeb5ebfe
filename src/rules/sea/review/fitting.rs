//! The whole fleets that fit a chart, for a review: all of them where they are few, and else a weighted sample.
//!
//! Both begin by laying a ship over each hit. Where many hits have open ends, nearly every way of doing that runs out of
//! ships of some size. So the ways of finishing a fleet are counted ahead, as if ships could touch. That bound cuts off
//! the dead ends, and steers the sample toward the choices that leave the most fleets.

use rustc_hash::FxHashMap;

use crate::{
    rng::Rng,
    sea::{
        Area, Chart, Odds, PlacingStyle, Ruleset, ShipSet,
        ruleset::{LONGEST_SHIP, ShipCounts},
        ships::{Placements, frequency, packings},
    },
};

/// Up to this many fleets are counted one by one.
const MOST_FLEETS: usize = 10_000;
/// The count is not begun above this bound, and is given up after this many partial fleets.
const HIGHEST_BOUND: f64 = 5e6;
const MOST_STEPS: u32 = 200_000;
/// One call extends this many partial fleets, or weighs this many whole fleets.
const STEPS_A_CALL: u32 = 2000;
const FLEETS_A_CALL: usize = 250;

/// The ships that have been laid so far.
#[derive(Debug, Clone, Copy)]
struct PartialFleet {
    ships: ShipSet,
    /// Where further ships can lie.
    water: Area,
    afloat: ShipCounts,
    /// The last ship that was laid over no hit. Such ships of one size are counted in one order only.
    last_free: Area,
    /// How often the style opens in this way.
    weight: f64,
}

impl PartialFleet {
    fn with(self, ship: Area, ruleset: Ruleset) -> Self {
        let water = self.water - ruleset.clearance(ship);
        Self { ships: self.ships.with(ship), water, afloat: self.afloat.without(ship), ..self }
    }
}

#[derive(Debug, Clone)]
pub struct FittingFleets {
    ruleset: Ruleset,
    style: PlacingStyle,
    hits: Area,
    /// The sunk ships, each time with a packing if that is the style.
    openings: Vec<PartialFleet>,
    /// For each cell that is a hit, the ships that could lie over it.
    ships_through: Vec<Vec<Area>>,
    /// For each size, the places that touch no hit.
    free_placements: [u32; LONGEST_SHIP as usize],
    /// The bound for each set of hits that is still to be covered, and the ships that are left.
    bounds: FxHashMap<(u128, ShipCounts), f64>,
}

impl FittingFleets {
    pub fn new(style: PlacingStyle, chart: &Chart) -> Self {
        let known = chart.deduce();
        let water = chart.water(known.sunk.decks());
        let start = PartialFleet {
            ships: known.sunk,
            water,
            afloat: known.afloat,
            last_free: Area::NONE,
            weight: 1.0,
        };
        let mut ships_through = vec![Vec::new(); 100];
        for ship in known.afloat.sizes().flat_map(|size| chart.placements(size, known.sunk.decks())) {
            if style.allows(ship) {
                (ship & chart.hits).cells().for_each(|hit| ships_through[hit.index()].push(ship));
            }
        }
        let open_water = water - chart.ruleset.clearance(chart.hits);
        let free = |size: u8| style.placements(size, open_water).count();
        let mut fleets = Self {
            ruleset: chart.ruleset,
            style,
            hits: chart.hits,
            openings: if style == PlacingStyle::Packed { packed_openings(chart, start) } else { vec![start] },
            ships_through,
            free_placements: std::array::from_fn(|index| free(index as u8 + 1)),
            bounds: FxHashMap::default(),
        };
        for PartialFleet { ships, afloat, .. } in fleets.openings.clone() {
            fleets.compute_bound(chart.hits - ships.decks(), afloat);
        }
        fleets
    }

    fn compute_bound(&mut self, uncovered: Area, afloat: ShipCounts) -> f64 {
        if let Some(&bound) = self.bounds.get(&(uncovered.bits(), afloat)) {
            return bound;
        }
        let bound = if uncovered.is_empty() {
            afloat
                .sizes()
                .map(|size| subsets(self.free_placements[usize::from(size - 1)], afloat.of(size)))
                .product()
        } else {
            let ships: Vec<_> = self.covers(uncovered, afloat).collect();
            ships.into_iter().map(|ship| self.compute_bound(uncovered - ship, afloat.without(ship))).sum()
        };
        self.bounds.insert((uncovered.bits(), afloat), bound);
        bound
    }

    /// The ships that could lie over the first of the hits that are still uncovered.
    fn covers(&self, uncovered: Area, afloat: ShipCounts) -> impl Iterator<Item = Area> {
        let ships = uncovered.cells().take(1).flat_map(|hit| &self.ships_through[hit.index()]).copied();
        ships.filter(move |&ship| afloat.of(ship.len() as u8) > 0 && !ship.meets(self.hits - uncovered))
    }

    /// No more fleets than this can be made of the partial one.
    fn bound(&self, partial: &PartialFleet) -> f64 {
        self.bounds.get(&((self.hits - partial.ships.decks()).bits(), partial.afloat)).copied().unwrap_or(0.0)
    }

    /// Each way to lay a ship over the next hit.
    fn covering(&self, partial: PartialFleet) -> impl Iterator<Item = PartialFleet> {
        let ships = self.covers(self.hits - partial.ships.decks(), partial.afloat);
        ships
            .filter(move |&ship| (ship - partial.water).is_empty())
            .map(move |ship| partial.with(ship, self.ruleset))
    }

    fn placements(&self, partial: &PartialFleet, size: u8) -> Placements {
        self.style.placements(size, partial.water)
    }

    pub fn sample(&self, fleets: u32, rng: &mut Rng) -> Odds {
        let mut odds = Odds::default();
        let share = |partial: &PartialFleet| partial.weight * self.bound(partial);
        let openings: Vec<_> = self.openings.iter().map(|opening| (*opening, share(opening))).collect();
        for (decks, weight) in (0..fleets).filter_map(|_| self.draw(&openings, rng)) {
            odds.add_fleet(decks - self.hits, weight);
        }
        odds
    }

    /// A draw fails if a ship finds no room, which counts as a weight of zero.
    fn draw(&self, openings: &[(PartialFleet, f64)], rng: &mut Rng) -> Option<(Area, f64)> {
        let (mut partial, mut chance) = choose(openings, rng)?;
        let mut choices = Vec::new();
        while !(self.hits - partial.ships.decks()).is_empty() {
            choices.clear();
            choices.extend(self.covering(partial).map(|next| (next, self.bound(&next))));
            let (next, its_chance) = choose(&choices, rng)?;
            (partial, chance) = (next, chance * its_chance);
        }
        while let Some(size) = partial.afloat.sizes().next_back() {
            let placements = self.placements(&partial, size);
            // Any of the equal ships that are left could have been the one to take this place.
            chance *= f64::from(partial.afloat.of(size)) / f64::from(placements.count());
            partial = partial.with(placements.pick(rng)?, self.ruleset);
        }
        Some((
            partial.ships.decks(),
            partial.weight * self.style.chance_of(self.ruleset, partial.ships, rng) / chance,
        ))
    }

    /// No count is begun where the fleets are plainly too many.
    pub fn begin_count(&self) -> Option<Count> {
        let bound: f64 = self.openings.iter().map(|opening| self.bound(opening)).sum();
        let unfinished = self.openings.clone();
        (bound <= HIGHEST_BOUND).then(|| Count {
            unfinished,
            found: Vec::new(),
            steps: 0,
            odds: Odds::default(),
        })
    }

    pub fn continue_count(&self, mut count: Count) -> Counted {
        if count.unfinished.is_empty() {
            for fleet in count.found.drain(count.found.len().saturating_sub(FLEETS_A_CALL)..) {
                count.odds.add_fleet(
                    fleet.ships.decks() - self.hits,
                    fleet.weight * self.style.exact_chance_of(self.ruleset, fleet.ships),
                );
            }
            return if count.found.is_empty() { Counted::All(count.odds) } else { Counted::Partly(count) };
        }
        for _ in 0..STEPS_A_CALL {
            let Some(partial) = count.unfinished.pop() else { break };
            if !(self.hits - partial.ships.decks()).is_empty() {
                count.unfinished.extend(self.covering(partial).filter(|next| self.bound(next) > 0.0));
            } else if let Some(size) = partial.afloat.sizes().next_back() {
                let last = partial.last_free;
                let is_in_order = |ship: &Area| ship.len() != last.len() || ship.bits() > last.bits();
                let ships = self.placements(&partial, size).ships().filter(is_in_order);
                count.unfinished.extend(
                    ships.map(|ship| PartialFleet { last_free: ship, ..partial.with(ship, self.ruleset) }),
                );
            } else {
                count.found.push(partial);
            }
        }
        count.steps += STEPS_A_CALL;
        if count.found.len() > MOST_FLEETS || count.steps > MOST_STEPS {
            Counted::TooMany
        } else {
            Counted::Partly(count)
        }
    }
}

/// A count of the fleets that is under way. It first finds them all, and then weighs them.
#[derive(Debug, Clone)]
pub struct Count {
    unfinished: Vec<PartialFleet>,
    found: Vec<PartialFleet>,
    steps: u32,
    odds: Odds,
}

pub enum Counted {
    Partly(Count),
    All(Odds),
    TooMany,
}

fn packed_openings(chart: &Chart, start: PartialFleet) -> Vec<PartialFleet> {
    let fitting = packings().filter(|&packing| chart.admits_packing(packing, start.ships.decks()));
    let open = |packing: Area| PartialFleet {
        ships: start.ships.with(packing),
        water: start.water - packing.halo(),
        afloat: start.afloat.one_deckers(),
        weight: frequency(packing).into(),
        ..start
    };
    fitting.map(open).collect()
}

/// The number of ways to take `chosen` of `all`.
fn subsets(all: u32, chosen: u8) -> f64 {
    (0..chosen.into()).map(|taken: u32| f64::from(all.saturating_sub(taken)) / f64::from(taken + 1)).product()
}

/// Picks a choice in proportion to its share. The number is the chance of that pick.
fn choose(choices: &[(PartialFleet, f64)], rng: &mut Rng) -> Option<(PartialFleet, f64)> {
    let total: f64 = choices.iter().map(|(_, share)| share).sum();
    let mut ticket = total * (rng.word() >> 11) as f64 / (1u64 << 53) as f64;
    let &(chosen, share) = choices.iter().find(|(_, share)| {
        ticket -= share;
        ticket < 0.0
    })?;
    Some((chosen, share / total))
}
