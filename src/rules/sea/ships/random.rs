//! Fleets that are placed at random.

use super::{Fleet, Placements, frequency, packings};
use crate::{
    rng::Rng,
    sea::{Area, Ruleset},
};

impl Fleet {
    /// Lays each ship in turn, largest first, at a random free place.
    pub fn random(ruleset: Ruleset, rng: &mut Rng) -> Self {
        Self::random_among(ruleset, Placements::new, rng)
    }

    /// `places` gives the choices for a ship of some size in some open water.
    pub(in crate::sea) fn random_among(
        ruleset: Ruleset,
        places: impl Fn(u8, Area) -> Placements,
        rng: &mut Rng,
    ) -> Self {
        loop {
            if let Some(fleet) = Self::complete(ruleset, Vec::new(), &places, rng) {
                return fleet;
            }
        }
    }

    /// Makes every legal fleet equally likely: it lays each ship anywhere, and begins again if one is in another's way.
    pub fn uniform(ruleset: Ruleset, rng: &mut Rng) -> Self {
        loop {
            let mut decks = Area::NONE;
            let lay = |&size: &u8| {
                let ship = Placements::new(size, Area::ALL).pick(rng)?;
                let is_free = !ship.meets(ruleset.clearance(decks));
                decks |= ship;
                is_free.then_some(ship)
            };
            let ships: Option<Vec<Area>> = ruleset.ships().iter().map(lay).collect();
            if let Some(fleet) = ships.and_then(|ships| Self::new(ruleset, ships).ok()) {
                return fleet;
            }
        }
    }

    /// Packs the large ships of the School fleet tight, which leaves the most water for the one-deckers to hide in.
    pub(in crate::sea) fn packed(rng: &mut Rng) -> Self {
        let tickets: Vec<Area> =
            packings().flat_map(|packing| (0..frequency(packing)).map(move |_| packing)).collect();
        loop {
            let large = rng.pick(&tickets).unwrap_or_default().groups().collect();
            if let Some(fleet) = Self::complete(Ruleset::School, large, Placements::new, rng) {
                return fleet;
            }
        }
    }

    /// Adds the remaining ships at random to the largest `ships`, unless one finds no room.
    fn complete(
        ruleset: Ruleset,
        mut ships: Vec<Area>,
        places: impl Fn(u8, Area) -> Placements,
        rng: &mut Rng,
    ) -> Option<Self> {
        for &size in &ruleset.ships()[ships.len()..] {
            let water = Area::ALL - ruleset.clearance(ships.iter().copied().collect());
            ships.push(places(size, water).pick(rng)?);
        }
        Self::new(ruleset, ships).ok()
    }
}
