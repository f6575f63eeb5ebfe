//! Necromancer's rules, scenarios and bots.

mod aliens;
#[path = "../common/mod.rs"]
mod common;
mod controls;
mod daily;
mod earlier;
mod feats;
mod first_ruleset;
mod games;
mod guard;
mod guide;
mod links;
mod march;
mod profiles;
mod run;
mod scenarios;
mod sessions;
mod spells;
mod zombies;

use kletka::{
    necro::{
        Alien, Body, Command, Corpse, Difficulty, Dir, Event, Kind, Pos, Refusal, Ruleset, SECOND_RULESET,
        Scenario, Spell, World, Zombie,
    },
    rng::Seed,
};

/// The tests of numbers stay with this ruleset when a later one comes.
const RULES: &Ruleset = &SECOND_RULESET;
const CAST: Command = Command::Use(Spell::Cast, None);
const HEAL: Command = Command::Use(Spell::Heal, None);

fn world_by(rules: &'static Ruleset, rows: &[&str]) -> World {
    World::new(rules, &scenario(&rows.join("\n")), Seed(1), Difficulty::Normal)
}

fn scenario(map: &str) -> Scenario {
    format!("en: Test | A test\n\n{map}").parse().unwrap()
}

/// A world on these rows. The necromancer faces right.
fn world(rows: &[&str]) -> World {
    world_by(RULES, rows)
}

/// One row, which goes on to an alien that is too far away to wake.
fn lane_from(start: &str) -> String {
    format!("{start}{}g", "0".repeat(100))
}

fn lane(start: &str) -> World {
    world(&[&lane_from(start)])
}

/// These rows at the left of open ground, with an alien far off so that the game goes on. `Z` is a raised grunt,
/// and `C` the corpse of a shooter.
fn yard(rows: &[&str]) -> World {
    let row = |(y, row): (usize, &&str)| {
        format!("{:0<99}{}", row.replace(['Z', 'C'], "0"), if y == 0 { "g" } else { "0" })
    };
    let wide: Vec<_> = rows.iter().enumerate().map(row).collect();
    let mut world = world(&wide.iter().map(String::as_str).collect::<Vec<_>>());
    // The tests look at the near aliens by their place in the list.
    world.edit().aliens.sort_by_key(|alien| alien.body.at.x == 99);
    for (y, row) in (0..).zip(rows) {
        for (x, symbol) in (0..).zip(row.chars()) {
            let at = Pos::new(x, y);
            match symbol {
                'Z' => add_zombie(&mut world, at, Kind::Grunt),
                'C' => world.edit().ground.corpses.push(Corpse {
                    at,
                    kind: Kind::Shooter,
                    left: RULES.corpse_time,
                }),
                _ => {}
            }
        }
    }
    world
}

fn add_zombie(world: &mut World, at: Pos, kind: Kind) {
    let body = Body::new(1000 + world.horde.len() as u16, at, Dir::Right);
    world.edit().horde.add(Zombie { body, kind, health: 1, kills: 0 });
    let last = world.horde.len() - 1;
    world.edit().horde[last].health = world.zombie_health(&world.horde[last]);
}

/// Makes a unit stand still for as long as a test lasts.
fn root(body: &mut Body) {
    body.left = 5000;
    body.length = 5000;
}

fn root_aliens(world: &mut World) {
    for Alien { body, awake, .. } in world.edit().aliens.iter_mut() {
        *awake = true;
        root(body);
    }
}

fn root_zombies(world: &mut World) {
    for zombie in world.edit().horde.iter_mut() {
        root(&mut zombie.body);
    }
}

fn spell(world: &mut World, spell: Spell) -> Vec<Event> {
    world.step(Some(Command::Use(spell, None))).events
}

/// Says why a command is refused, and checks that it has changed nothing.
fn refusal(world: &mut World, command: Command) -> Refusal {
    let before = world.clone();
    let refusal = world.act(command).unwrap_err();
    assert_eq!(*world, before);
    refusal
}

fn wait(world: &mut World, frames: u32) -> Vec<Event> {
    (0..frames).flat_map(|_| world.step(None).events).collect()
}

/// Gives the command, and says how many frames pass before the next can be given.
fn act(world: &mut World, command: Command) -> u32 {
    let began = world.frame;
    world.step(Some(command));
    while !world.is_free_for(Command::Move(Dir::Up)) {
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
