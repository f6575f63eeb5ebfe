//! Version 2 of `kletka.necro`. It is frozen.
//!
//! This version adds the world that the run began in, so that the replay needs no scenario, and drops
//! version 1's limits.

use serde::Deserialize;

use super::v1;
use crate::{
    Damaged,
    necro::{FIRST_RULESET, Scenario, World},
    rng::Seed,
};

#[derive(Deserialize)]
pub struct Run {
    pub setup: v1::Setup,
    pub opening: v1::World,
    pub inputs: Vec<(u32, v1::Command)>,
    pub world: v1::World,
}

impl Run {
    /// The migration from version 1.
    pub fn from_v1(v1::Run { setup, inputs, world }: v1::Run) -> Result<Self, Damaged> {
        Damaged::unless(world.is_within_limits(), "health, mana or time")?;
        let opening = opening_in_v1(&setup).ok_or(Damaged("scenario"))?;
        Ok(Self { setup, opening, inputs, world })
    }
}

fn opening_in_v1(setup: &v1::Setup) -> Option<v1::World> {
    let seed = Seed(setup.seed.0);
    let scenario = match setup.source.as_str() {
        v1::GENERATED => FIRST_RULESET.generated_maps.generate(seed),
        name => Scenario::from_map(v1::map(name)?, name == v1::LESSON).ok()?,
    };
    v1::World::of(&World::new(&FIRST_RULESET, &scenario, seed, setup.difficulty.into()))
}
