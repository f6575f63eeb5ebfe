//! How zombies fight, follow and make way.

use std::cell::LazyCell;

use super::{
    damage::{hurt_alien, stun},
    places::step_toward,
    raising::raise_the_dead,
    targets::covered_by,
};
use crate::necro::{
    Activity, Body, Dir, Event, Phase, Pos, State, Upgrade, Zombie,
    frame::Frame,
    grid::{Distances, FAR},
    ruleset::Attack,
};

pub fn step_zombies(state: &mut State, frame: &mut Frame) {
    drop_released_zombies(state);
    for index in (0..state.horde.len()).rev() {
        match state.horde[index].body.tick() {
            Some(Activity::Bite) if state.horde[index].health > 0 => land_bite(state, index, frame),
            Some(Activity::Lifted) => frame.events.push(Event::Abducted(state.horde.remove(index).body.at)),
            _ => {}
        }
    }
    let free: Vec<_> = (0..state.horde.len()).filter(|&index| state.horde[index].body.left == 0).collect();
    if free.is_empty() {
        return;
    }
    let to_rally =
        state.map.distances(&[state.horde.charge().map_or(state.player.at, |charge| charge.at)], FAR);
    let to_aliens = paths_to_hunted_aliens(state, &to_rally);
    for index in free {
        state.horde[index].body = next_move(state, state.horde[index], &to_rally, &to_aliens, frame);
    }
}

/// A zombie comes down when its abductor is killed, raised or stunned, or the saucer falls.
fn drop_released_zombies(state: &mut State) {
    for index in 0..state.horde.len() {
        let Body { at, activity, .. } = state.horde[index].body;
        if activity == Activity::Lifted
            && state.phase() != Some(Phase::Abducting)
            && state.aliens.abductor_of(at).is_none()
        {
            state.horde[index].body.begin(Activity::Stand, 1);
        }
    }
}

/// Paths to the aliens within the leash. They go round the zombies that are busy, so that the horde closes in
/// from all sides.
fn paths_to_hunted_aliens(state: &State, to_rally: &Distances) -> Distances {
    let leash = state.rules.horde.leash;
    let hunted: Vec<_> = state.aliens.cells().filter(|&at| to_rally.to(at) <= leash).collect();
    let busy = state.horde.iter().filter(|zombie| zombie.body.activity == Activity::Bite);
    let avoided: Vec<_> = busy.map(|zombie| zombie.body.at).chain([state.player.at]).collect();
    state.map.distances_avoiding(&hunted, 2 * leash, &avoided)
}

fn next_move(
    state: &State,
    zombie: Zombie,
    to_rally: &Distances,
    to_aliens: &Distances,
    frame: &mut Frame,
) -> Body {
    let stats = state.rules.zombie(zombie.kind);
    let horde = &state.rules.horde;
    let mut body = zombie.body;
    let distance = to_rally.to(body.at);
    let is_charging = state.horde.charge().is_some();
    let is_called =
        distance > if is_charging { horde.charge_ends_at } else { horde.leash + horde.leash_slack };
    let step = match distance > horde.follow_at + 1 && to_aliens.to(body.at) > horde.hurry_clearance {
        _ if is_charging => stats.step / 2,
        true => stats.step.min(horde.hurried_step),
        false => stats.step,
    };
    let victim = LazyCell::new(|| victim_of(state, &zombie));
    let nearer = |dir: &Dir| to_rally.to(body.at.toward(*dir)) < distance;
    let way = match is_called
        .then(|| step_toward(state, body.at, to_rally, &mut frame.rng).filter(nearer))
        .flatten()
    {
        Some(dir) => Some(dir),
        None if victim.is_some() => None,
        None if to_aliens.to(body.at) != FAR => step_toward(state, body.at, to_aliens, &mut frame.rng),
        None if distance > horde.follow_at => step_toward(state, body.at, to_rally, &mut frame.rng),
        None => way_aside(state, body.at),
    };
    if let Some(dir) = way {
        body.walk(dir, step);
    } else if let Some(at) = *victim {
        body.facing = body.at.dir_to(at);
        body.begin(Activity::Bite, stats.aim);
    } else {
        body.begin(Activity::Stand, state.rules.idle_time);
    }
    body
}

/// A zombie that stands next to the necromancer steps away, so that he is not lost in the crowd.
fn way_aside(state: &State, at: Pos) -> Option<Dir> {
    let player = state.player.at;
    let leads_away = |dir: &Dir| state.is_vacant(at.toward(*dir)) && !player.is_within(1, at.toward(*dir));
    player.dir_to(at).clockwise().find(leads_away).filter(|_| player.is_within(1, at))
}

/// The cell of the weakest among the nearest aliens in reach.
fn victim_of(state: &State, zombie: &Zombie) -> Option<Pos> {
    let range = state.rules.zombie(zombie.kind).range;
    let from = zombie.body.at;
    let in_reach = state.aliens.iter().filter(|alien| state.map.has_sight(from, alien.body.at, range));
    in_reach
        .min_by_key(|alien| (from.distance(alien.body.at).max(2), alien.health))
        .map(|alien| alien.body.at)
}

/// The blow falls on whoever is in reach now.
fn land_bite(state: &mut State, index: usize, frame: &mut Frame) {
    let zombie = state.horde[index];
    let stats = state.rules.zombie(zombie.kind);
    let from = zombie.body.at;
    let Some(aim) = victim_of(state, &zombie) else { return };
    let cells = covered_by(state, stats.attack, stats.range, from, aim);
    if stats.range > 1 {
        let to = cells.last().copied().filter(|_| stats.attack == Attack::Beam).unwrap_or(aim);
        frame.events.push(Event::Shot { from, to });
    }
    let pack = state.horde.iter().filter(|other| other.body.at != from && from.is_within(1, other.body.at));
    let bonus = pack.count() as u16 * state.power(Upgrade::Pack).unwrap_or(0);
    let damage = (stats.damage + bonus) * state.veteran_factor(&zombie) * state.chosen_factor();
    let mut kills = zombie.kills;
    for at in cells {
        let Some(alien) = state.aliens.index_at(at) else { continue };
        if hurt_alien(state, alien, damage, frame) {
            kills = kills.saturating_add(1);
            if state.rolls(Upgrade::Plague, &mut frame.rng) {
                raise_the_dead(state, at, frame);
            }
        } else if stats.attack == Attack::Lift {
            stun(state, alien, state.rules.horde.stun_time);
        }
    }
    reward_bite(state, index, kills);
    state.horde[index].body.begin(Activity::Stand, stats.rest);
}

/// A zombie that has just become a veteran gains the health that goes with it.
fn reward_bite(state: &mut State, index: usize, kills: u8) {
    let zombie = state.horde[index];
    let full = state.zombie_health(&Zombie { kills, ..zombie });
    let gain = full - state.zombie_health(&zombie) + state.power(Upgrade::Feast).unwrap_or(0);
    state.horde[index] = Zombie { kills, health: (zombie.health + gain).min(full), ..zombie };
}
