//! Endless nights for longer than any player lasts, to show what grows with time.

use std::time::Instant;

use kletka::{
    necro::{
        Choice, Command, Game, SECOND, Setup, World,
        bots::{Bot, TIME_LIMIT},
    },
    stored::Stored,
};
use serde::Serialize;

use crate::output::Decimal;

const MINUTE: u32 = 60 * SECOND as u32;
/// The nights are reported in stretches of this many minutes.
const STRETCH: u32 = 10;

#[derive(Serialize)]
pub struct Stretch {
    /// The minute and the endless night in which the stretch ends.
    minute: u32,
    night: u8,
    microseconds_per_step: Decimal<2>,
    /// The most aliens and zombies at once.
    most_units: usize,
    /// The size of the world at the stretch's end, as it is stored.
    world_bytes: usize,
}

pub fn play(setup: Setup, mut bot: Bot, minutes: u32) -> Result<Vec<Stretch>, String> {
    let mut world = setup.world();
    while !world.is_endless() {
        if world.frame > TIME_LIMIT {
            return Err("this bot does not get past the boss".to_owned());
        }
        step_unhurt(&mut world, &mut bot);
    }
    let stretch = |number| {
        let began = Instant::now();
        let units = (0..STRETCH * MINUTE).map(|_| {
            step_unhurt(&mut world, &mut bot);
            world.aliens.len() + world.horde.len()
        });
        let most_units = units.max().unwrap_or(0);
        let microseconds = began.elapsed().as_secs_f64() * 1e6 / f64::from(STRETCH * MINUTE);
        let save = serde_json::to_vec(&Game::with_opening(setup, world.clone()).write());
        Stretch {
            minute: number * STRETCH,
            night: world.endless_nights(),
            microseconds_per_step: Decimal(microseconds),
            most_units,
            // A save holds the world twice: as its opening, and as it is.
            world_bytes: save.expect("a save is plain data").len() / 2,
        }
    };
    Ok((1..=minutes.div_ceil(STRETCH)).map(stretch).collect())
}

/// Plays a frame in which neither the necromancer nor the crypt can fall.
fn step_unhurt(world: &mut World, bot: &mut Bot) {
    let state = world.edit();
    state.vitals.invulnerable = 2;
    if let Some(crypt) = &mut state.crypt {
        crypt.health = u16::MAX;
    }
    let command =
        world.ending().map_or_else(|| bot.command(world), |_| Some(Command::Choose(Choice::FightOn)));
    world.step(command);
}
