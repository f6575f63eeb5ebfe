//! The first ruleset, which old saves still run by.

mod aliens;
mod player;

use kletka::necro::{FIRST_RULESET, World};

pub fn world(rows: &[&str]) -> World {
    crate::world_by(&FIRST_RULESET, rows)
}

fn lane(start: &str) -> World {
    world(&[&crate::lane_from(start)])
}
