//! The end of a frame, when fallen zombies crumble and explosions go off.

use super::{
    damage::{hurt_alien_with, stun},
    player::gain_mana,
    raising::raise_near,
};
use crate::necro::{
    Body, Corpse, Event, Kind, Poison, SECOND, Spell, Stat, State, Upgrade, Zombie,
    frame::{Blast, Frame},
};

pub fn clear_the_fallen(state: &mut State, frame: &mut Frame) {
    while let Some(index) = state.horde.iter().position(|zombie| zombie.health == 0) {
        let Zombie { body: Body { at, .. }, kind, .. } = state.horde.remove(index);
        frame.events.push(Event::Crumbled(at));
        frame.blasts.extend(state.power(Upgrade::Volatile).map(|damage| Blast { at, damage }));
        if let Some(seconds) = state.power(Upgrade::BlackDeath) {
            state.ground.poison.push(Poison { at, left: seconds * SECOND });
        }
        for _ in 0..state.brood_of(kind) {
            raise_near(state, at, Kind::Skitter, frame);
        }
        if !matches!(kind, Kind::Crawler | Kind::Sapper) && state.rolls(Upgrade::Crawlers, &mut frame.rng) {
            raise_near(state, at, Kind::Crawler, frame);
        }
    }
    while let Some(blast) = frame.blasts.pop() {
        explode(state, blast, frame);
    }
}

/// An explosion sets off only the corpses of earlier frames, so that the aliens whom it kills can be raised.
fn explode(state: &mut State, Blast { at, damage }: Blast, frame: &mut Frame) {
    let radius = state.stat(Stat::BlastRadius);
    if let Some(damage) = state.power(Upgrade::Chain) {
        let fresh = state.corpse_time();
        let is_near = |corpse: &mut Corpse| at.is_within(radius, corpse.at) && corpse.left < fresh;
        frame.blasts.extend(
            state.ground.corpses.extract_if(.., is_near).map(|corpse| Blast { at: corpse.at, damage }),
        );
    }
    frame.events.push(Event::Burst(at));
    for index in (0..state.aliens.len()).rev() {
        if !at.is_within(radius, state.aliens[index].body.at) {
            continue;
        } else if hurt_alien_with(state, index, state.explosion_damage(damage), Some(Spell::Burst), frame) {
            gain_mana(state, state.power(Upgrade::Siphon).unwrap_or(0));
        } else if state.rolls(Upgrade::Concussion, &mut frame.rng) {
            stun(state, index, state.rules.upgrades.daze_time);
        }
    }
}
