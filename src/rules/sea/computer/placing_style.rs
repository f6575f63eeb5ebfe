//! Ways of placing a fleet, and how likely each way is to give some fleet.

use crate::{
    rng::Rng,
    sea::{Area, Fleet, Ruleset, ShipSet, ships::Placements},
};

/// How many times likelier a spread fleet is for each ship that reaches the border, if its smallest ship lies along the
/// border, and if no ships touch.
const FOR_REACHING_THE_BORDER: u32 = 2;
const FOR_HIDING_THE_SMALLEST: u32 = 5;
const FOR_LYING_APART: u32 = 8;

/// How a player places.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PlacingStyle {
    /// Every legal fleet is equally likely.
    Uniform,
    /// Each ship in turn, largest first, at a random free place.
    Sequential,
    /// The large ships are packed tight, and the one-deckers lie at random.
    Packed,
    /// The ships, and above all the smallest, lean toward the border, where a random fleet has the fewest decks,
    /// and seldom touch.
    Spread,
    /// Every ship has a deck on the border.
    ReachingTheBorder,
    LargeInland,
    LargeOnBorder,
    AllOnBorder,
    /// No ship in this one of the [margins](Area::MARGINS).
    AwayFrom(Area),
}

impl PlacingStyle {
    /// The places that the style may choose for a ship of this size.
    pub(in crate::sea) fn placements(self, decks: u8, water: Area) -> Placements {
        let within = |area| Placements::new(decks, water & area);
        match (self, decks) {
            (Self::AllOnBorder, _) | (Self::LargeOnBorder, 2..) => within(Area::BORDER),
            (Self::LargeInland, 2..) => within(Area::INLAND),
            (Self::AwayFrom(margin), _) => within(Area::ALL - margin),
            (Self::ReachingTheBorder, _) => within(Area::ALL).through(Area::BORDER),
            _ => within(Area::ALL),
        }
    }

    pub(in crate::sea) fn allows(self, ship: Area) -> bool {
        self.placements(ship.len() as u8, ship).count() > 0
    }

    /// How likely the style is to give exactly these ships. Where that is costly to work out, it is right on average.
    pub fn chance_of(self, ruleset: Ruleset, ships: ShipSet, rng: &mut Rng) -> f64 {
        self.chance_by(ruleset, ships, |largest| chance_in_turn(ruleset, ships, largest, rng))
    }

    pub fn exact_chance_of(self, ruleset: Ruleset, ships: ShipSet) -> f64 {
        self.chance_by(ruleset, ships, |largest| exact_chance_in_turn(ruleset, ships, largest))
    }

    /// `in_turn` gives the chance for a style that lays the ships of up to so many decks in turn.
    fn chance_by(self, ruleset: Ruleset, ships: ShipSet, in_turn: impl FnOnce(u8) -> f64) -> f64 {
        match self {
            Self::Sequential => in_turn(ruleset.ships()[0]),
            Self::Packed => in_turn(1),
            Self::Spread => f64::from(spread_weight(ships)) / self.total_weight(ruleset),
            _ => 1.0 / self.total_weight(ruleset),
        }
    }

    /// The number of the style's fleets, each counted with its weight. The number matters only where styles are weighed
    /// against each other, so it is given only for the styles that the admiral believes in.
    fn total_weight(self, ruleset: Ruleset) -> f64 {
        match (ruleset, self) {
            (Ruleset::School, Self::LargeInland) => 2.776e12,
            (Ruleset::School, Self::LargeOnBorder) => 2.364e11,
            (Ruleset::School, Self::AllOnBorder) => 5.82e7,
            (Ruleset::School, Self::AwayFrom(_)) => 1.169e13,
            (Ruleset::School, _) => 1.855_546e15,
            (_, Self::Spread) => 5.44e11,
            (_, Self::ReachingTheBorder) => 1.447e8,
            (_, Self::LargeInland) => 5.73e8,
            (_, Self::AllOnBorder) => 1.518e6,
            (_, _) => 1.504_699e10,
        }
    }
}

fn spread_weight(ships: ShipSet) -> u32 {
    let on_the_border = ships.ships().filter(|ship| ship.meets(Area::BORDER)).count() as u32;
    let are_apart = ships.ships().all(|ship| !ship.sides().meets(ships.decks() - ship));
    let hides_the_smallest =
        ships.ships().min_by_key(|ship| ship.len()).is_some_and(|ship| !ship.meets(Area::INLAND));
    FOR_REACHING_THE_BORDER.pow(on_the_border)
        * FOR_HIDING_THE_SMALLEST.pow(hides_the_smallest.into())
        * FOR_LYING_APART.pow(are_apart.into())
}

/// Draws any fleet, and keeps it with a chance that follows its weight.
pub(super) fn spread_fleet(ruleset: Ruleset, rng: &mut Rng) -> Fleet {
    let heaviest =
        FOR_REACHING_THE_BORDER.pow(ruleset.ships().len() as u32) * FOR_HIDING_THE_SMALLEST * FOR_LYING_APART;
    loop {
        let fleet = Fleet::uniform(ruleset, rng);
        if rng.below(heaviest) < spread_weight(fleet.ship_set()) {
            return fleet;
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
