//! Where a unit can appear, and the step that leads it on.

use std::ops::RangeInclusive;

use crate::{
    necro::{
        Activity, Alien, Body, Dir, Kind, Pos, State,
        grid::{Distances, FAR},
        ruleset::Attack,
    },
    rng::Rng,
};

/// A body with an unused id, on the vacant cell that is nearest to `at`.
pub fn body_near(state: &mut State, at: Pos) -> Option<Body> {
    let reach = state.rules.room_to_appear;
    let paths = state.map.distances(&[at], reach);
    let room = at.around(reach).filter(|&cell| state.is_vacant(cell) && paths.to(cell) != FAR);
    let place = room.min_by_key(|&cell| paths.to(cell))?;
    state.last_id = state.last_id.wrapping_add(1);
    while state.bodies().any(|body| body.id == state.last_id) {
        state.last_id = state.last_id.wrapping_add(1);
    }
    Some(Body::new(state.last_id, place, Dir::Down))
}

/// Puts an alien near a cell, and says whether there was room.
pub fn land_alien(state: &mut State, at: Pos, kind: Kind) -> bool {
    let Some(mut body) = body_near(state, at) else { return false };
    body.begin(Activity::Rise, state.rules.pods.unloading_time);
    let health = state.alien_health(kind);
    state.aliens.add(Alien { body, kind, health, aim: at, squad: 0, awake: true });
    true
}

/// Where a leap or a ram takes the attacker: to the last vacant cell that it covers.
pub fn end_of_lunge(state: &State, attack: Attack, cells: &[Pos]) -> Option<Pos> {
    let is_lunge = matches!(attack, Attack::Leap | Attack::Ram);
    cells.iter().copied().rfind(|&at| is_lunge && state.is_vacant(at))
}

/// A vacant step from `at` that comes nearer to a goal. A blocked unit now and then steps aside.
pub fn step_toward(state: &State, at: Pos, goal: &Distances, rng: &mut Rng) -> Option<Dir> {
    let first = Dir::Up.turned(rng.below(4));
    let open = first.clockwise().filter(|&dir| state.is_vacant(at.toward(dir)));
    open.min_by_key(|&dir| goal.to(at.toward(dir)))
        .filter(|&dir| goal.to(at.toward(dir)) < goal.to(at) || rng.percent(state.rules.sidestep_percent))
}

/// The vacant cells that the player can reach and that have no wall next to them, so that blocking one bars no
/// way. Each comes with the length of its path.
fn open_cells(state: &State) -> Vec<(Pos, u16)> {
    let paths = state.map.distances(&[state.player.at], FAR);
    let is_open = |&at: &Pos| at.around(1).all(|cell| state.map.is_free(cell)) && state.is_vacant(at);
    state.map.cells().filter(is_open).map(|at| (at, paths.to(at))).filter(|&(_, path)| path != FAR).collect()
}

/// A random open cell that lies so far from the player by path, or as nearly so as the map allows.
pub fn open_cell_at(state: &State, path: RangeInclusive<u16>, rng: &mut Rng) -> Pos {
    let cells = open_cells(state);
    let miss = |length: u16| length.abs_diff(length.clamp(*path.start(), *path.end()));
    let least = cells.iter().map(|&(_, length)| miss(length)).min();
    let best: Vec<_> =
        cells.iter().filter(|&&(_, length)| Some(miss(length)) == least).map(|&(at, _)| at).collect();
    rng.pick(&best).unwrap_or(state.player.at)
}

pub fn open_cell_near(state: &State, place: Pos) -> Pos {
    open_cells(state)
        .into_iter()
        .map(|(at, _)| at)
        .min_by_key(|at| at.distance(place))
        .unwrap_or(state.player.at)
}
