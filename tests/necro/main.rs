//! Necromancer's rules, scenarios and bots.

mod aliens;
#[path = "../common/mod.rs"]
mod common;
mod controls;
mod games;
mod player;
mod scenarios;
mod sessions;

use kletka::{
    necro::{Command, Difficulty, Event, RELEASE_1, World},
    rng::Seed,
};

/// A world on these rows. The necromancer faces right.
fn world(rows: &[&str]) -> World {
    World::new(
        &RELEASE_1,
        &format!("en: Test | A test\n\n{}", rows.join("\n")).parse().unwrap(),
        Seed(1),
        Difficulty::Normal,
    )
}

/// One row, which goes on to an alien that is too far away to wake.
fn lane(start: &str) -> World {
    world(&[&format!("{start}{}g", "0".repeat(100))])
}

fn wait(world: &mut World, frames: u32) -> Vec<Event> {
    (0..frames).flat_map(|_| world.step(None)).collect()
}

/// Gives the command, and says how many frames pass before the next can be given.
fn act(world: &mut World, command: Command) -> u32 {
    let began = world.frame;
    world.step(Some(command));
    while !world.is_ready() {
        world.step(None);
    }
    world.frame - began
}

/// Steps until `done` holds, and says how many frames that took.
fn until(world: &mut World, done: impl Fn(&World) -> bool) -> u32 {
    let began = world.frame;
    while !done(world) {
        assert!(world.frame < began + 5000 && world.ending().is_none(), "it never happened");
        world.step(None);
    }
    world.frame - began
}
