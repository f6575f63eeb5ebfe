//! The five nights, the upgrades and the saucer.

pub mod bosses;
mod curses;
mod dawn;
mod endless;
mod evolutions;
mod hazards;
mod heroes;
mod later_upgrades;
mod nights;
pub mod offers;
mod regions;
mod saucer;
mod upgrades;

use kletka::{
    necro::{Activity, Body, Difficulty, Dir, Event, Hero, Kind, Ruleset, World},
    rng::Seed,
};

use crate::{RULES, add_zombie, root, scenario};

/// The first night of a run on open ground, with a grave beside the player.
fn run() -> World {
    run_by(RULES)
}

fn run_by(rules: &'static Ruleset) -> World {
    let mut rows = vec!["0".repeat(36); 28];
    rows[0].replace_range(..1, "g");
    rows[14].replace_range(15..17, "tN");
    World::for_run(rules, &scenario(&rows.join("\n")), Seed(1), Difficulty::Normal, Hero::Necromancer.into())
}

/// One frame, in which no souls are kept, so that no choice stops the game.
fn step(world: &mut World) -> Vec<Event> {
    world.edit().upgrades.set_offer(Vec::new());
    if let Some(run) = &mut world.edit().run {
        run.souls = 0;
    }
    world.step(None).events
}

/// Steps with a player who cannot be hurt, until `done` holds. Gives the events on the way.
fn outlive(world: &mut World, done: impl Fn(&World) -> bool) -> Vec<Event> {
    let began = world.frame;
    let mut events = Vec::new();
    while !done(world) {
        assert!(world.frame < began + 20_000 && world.ending().is_none(), "it never happened");
        world.edit().vitals.invulnerable = 2;
        events.extend(step(world));
    }
    events
}

/// Kills an alien by a blow from a zombie that is put beside it, and then taken away.
fn strike_down(world: &mut World, kind: Kind) {
    let index = world.aliens.iter().position(|alien| alien.kind == kind).unwrap();
    world.edit().aliens[index].health = 1;
    root(&mut world.edit().aliens[index].body);
    let Body { id, at, .. } = world.aliens[index].body;
    let beside = at.toward(Dir::Up);
    world.edit().aliens.retain(|alien| alien.body.id == id || !alien.body.at.is_within(3, at));
    world.edit().horde.retain(|_| false);
    add_zombie(world, beside, Kind::Grunt);
    world.edit().horde[0].body = Body { activity: Activity::Bite, left: 1, length: 1, ..world.horde[0].body };
    outlive(world, |world| world.aliens.iter().all(|alien| alien.body.id != id));
    world.edit().horde.retain(|_| false);
}

/// Plays until the next night begins, doing what the present one asks.
fn finish_night(world: &mut World) {
    let night = world.nights_outlived();
    while world.nights_outlived() == night {
        assert_eq!(world.ending(), None);
        world.edit().vitals.invulnerable = 2;
        // Nothing is left to threaten the crypt.
        world.edit().aliens.retain(|alien| !RULES.is_troop(alien.kind));
        match world.aliens.first() {
            Some(quarry) => strike_down(world, quarry.kind),
            None => _ = step(world),
        }
    }
}

/// That run, just after it has outlived so many nights.
fn after_nights(count: u8) -> World {
    let mut world = run();
    for _ in 0..count {
        finish_night(&mut world);
    }
    world
}
