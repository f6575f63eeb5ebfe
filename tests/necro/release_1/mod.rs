//! The rules of release 1, which its saves still run by.

mod aliens;
mod player;

use kletka::necro::{RELEASE_1, World};

pub fn world(rows: &[&str]) -> World {
    crate::world_by(&RELEASE_1, rows)
}

fn lane(start: &str) -> World {
    world(&[&crate::lane_from(start)])
}
