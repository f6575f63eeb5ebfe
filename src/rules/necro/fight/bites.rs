//! A zombie's attack, of any kind.

use super::{
    damage::{hurt_alien_with, stun},
    places::end_of_lunge,
    player::restore_health,
    raising::raise_the_dead,
    targets::covered_by,
};
use crate::necro::{
    Activity, Event, Kind, Pos, Quirk, Spell, State, Upgrade, Zombie,
    frame::{Blast, Frame},
    ruleset::Attack,
    state::percent,
};

/// The cell of the weakest among the nearest aliens in reach.
pub fn victim_of(state: &State, zombie: &Zombie) -> Option<Pos> {
    let range = state.rules.zombie(zombie.kind).range;
    let from = zombie.body.at;
    let in_reach = state.aliens.iter().filter(|alien| state.map.has_sight(from, alien.body.at, range));
    in_reach
        .min_by_key(|alien| (from.distance(alien.body.at).max(2), alien.health))
        .map(|alien| alien.body.at)
}

/// The blow falls on whoever is in reach now.
pub fn land_bite(state: &mut State, index: usize, frame: &mut Frame) {
    let zombie = state.horde[index];
    let stats = state.rules.zombie(zombie.kind);
    let from = zombie.body.at;
    let Some(aim) = victim_of(state, &zombie) else { return };
    let cells = covered_by(state, stats.attack, stats.range, from, aim);
    if stats.range > 1 {
        let to = cells.last().copied().filter(|_| stats.attack == Attack::Beam).unwrap_or(aim);
        frame.events.push(Event::Shot { from, to });
    }
    let damage = bite_damage(state, &zombie);
    let charge = state.horde.charge().map(|_| Spell::Charge);
    let mut kills = zombie.kills;
    for &at in &cells {
        let Some(alien) = state.aliens.index_at(at) else { continue };
        if hurt_alien_with(state, alien, finishing(state, alien, damage), charge, frame) {
            kills = kills.saturating_add(1);
            if let Some(gain) = state.power(Upgrade::Vampires) {
                restore_health(state, gain);
                frame.events.push(Event::Drained(at));
            }
            if state.rolls(Upgrade::Plague, &mut frame.rng) {
                raise_the_dead(state, at, frame);
            }
        } else if stats.attack == Attack::Lift {
            stun(state, alien, state.rules.horde.stun_time);
        } else if state.rolls(Upgrade::Grasp, &mut frame.rng) {
            stun(state, alien, state.rules.upgrades.daze_time);
        }
    }
    reward_bite(state, index, kills);
    state.horde[index].body.begin(Activity::Stand, stats.rest);
    if let Some(to) = end_of_lunge(state, stats.attack, &cells) {
        state.horde[index].body.glide(to, state.rules.aliens.lunge_time);
    }
    match zombie.kind {
        Kind::Sapper => {
            state.horde[index].health = 0;
            frame.blasts.extend(state.power(Upgrade::Sappers).map(|damage| Blast { at: from, damage }));
        }
        Kind::Juggernaut => {
            frame.blasts.extend(state.power(Upgrade::Juggernaut).map(|damage| Blast { at: aim, damage }));
        }
        _ => {}
    }
}

fn bite_damage(state: &State, zombie: &Zombie) -> u16 {
    let from = zombie.body.at;
    let neighbours = state.horde.cells().filter(|&at| at != from && from.is_within(1, at)).count();
    let stats = &state.rules.horde;
    let share = match state.quirk(Quirk::Drum) {
        Some(share) if from.is_within(stats.drum_radius, state.player.at) => share,
        Some(_) => stats.undrummed_percent,
        None => 100,
    };
    let damage =
        percent(state.fresh_bite(zombie.kind, neighbours as u16), share) * state.veteran_factor(zombie);
    if state.horde.charge().is_some() { state.boosted(damage, Upgrade::Momentum) } else { damage }
}

/// An executioner's bite takes all the health of a troop that it would leave with little.
fn finishing(state: &State, index: usize, damage: u16) -> u16 {
    let alien = &state.aliens[index];
    let finishes = state.power(Upgrade::Executioner).is_some_and(|share| {
        let least = percent(state.alien_health(alien.kind), share);
        state.rules.is_troop(alien.kind) && alien.health.saturating_sub(damage) < least
    });
    if finishes { damage.max(alien.health) } else { damage }
}

/// A zombie that has just become a veteran gains the health that goes with it.
fn reward_bite(state: &mut State, index: usize, kills: u8) {
    let zombie = state.horde[index];
    let full = state.zombie_health(&Zombie { kills, ..zombie });
    let gain = full - state.zombie_health(&zombie) + state.power(Upgrade::Feast).unwrap_or(0);
    state.horde[index] = Zombie { kills, health: (zombie.health + gain).min(full), ..zombie };
}
