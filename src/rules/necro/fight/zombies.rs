//! How zombies hunt, follow and make way.

use std::cell::LazyCell;

use super::{
    bites::{land_bite, victim_of},
    damage::hurt_aliens_around,
    places::step_toward,
};
use crate::necro::{
    Activity, Body, Dir, Event, Phase, Pos, State, Upgrade, Zombie,
    frame::Frame,
    grid::{Distances, FAR},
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
        trample(state, state.horde[index].body, frame);
    }
}

fn trample(state: &mut State, body: Body, frame: &mut Frame) {
    let is_rushing = body.activity == Activity::Walk && state.horde.charge().is_some();
    if let Some(damage) = state.power(Upgrade::Stampede).filter(|_| is_rushing) {
        frame.events.push(Event::Trampled(body.behind));
        hurt_aliens_around(state, body.at, 1, damage, frame);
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
        body.walk(dir, state.ground.step_time(body.at.toward(dir), step));
    } else if let Some(at) = *victim {
        body.facing = body.at.dir_to(at);
        body.begin(Activity::Bite, stats.aim * 100 / state.boosted(100, Upgrade::Frenzy));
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
