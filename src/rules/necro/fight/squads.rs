//! Aliens sleep in squads, until someone comes near or an alarm sounds.

use crate::necro::{
    Activity, Alien, Event, Kind, Pod, Pos, SECOND, State,
    frame::Frame,
    grid::{Distances, FAR},
};

/// The cells of the player and his zombies.
pub fn prey(state: &State) -> Vec<Pos> {
    state.horde.cells().chain([state.player.at]).collect()
}

pub fn wake_squads(state: &mut State, frame: &mut Frame) {
    if state.every(state.rules.idle_time) && state.aliens.iter().any(|alien| !alien.awake) {
        let prey = state.map.distances(&prey(state), state.rules.aliens.wake_distance);
        while let Some(alien) = nearest_sleeper(state, &prey) {
            wake(state, alien.squad, frame);
        }
    }
    if state.next_alarm() == Some(0) {
        state.aliens.alarm = state.rules.difficulty(state.difficulty).alarm_period;
        let beacon = state.aliens.iter().find(|alien| alien.kind == Kind::Beacon).map(|alien| alien.body.at);
        if let Some(alien) = nearest_sleeper(state, &state.map.distances(&[state.player.at], FAR)) {
            wake(state, alien.squad, frame);
        } else if let Some(at) = beacon.filter(|_| state.aliens.len() < state.rules.pods.most_aliens) {
            let wave = state.rules.aliens.beacon_wave;
            let minutes =
                (state.frame / u32::from(60 * SECOND)).min(state.rules.aliens.beacon_minutes) as u16;
            send_pod(state, at, Kind::Shooter, wave * minutes, wave);
        }
        frame.events.push(Event::Alarm);
    }
}

fn nearest_sleeper(state: &State, paths: &Distances) -> Option<Alien> {
    let sleepers = state.aliens.iter().filter(|alien| !alien.awake && paths.to(alien.body.at) != FAR);
    sleepers.min_by_key(|alien| paths.to(alien.body.at)).copied()
}

pub fn wake(state: &mut State, squad: u16, frame: &mut Frame) {
    for alien in state.aliens.iter_mut().filter(|alien| alien.squad == squad && !alien.awake) {
        alien.awake = true;
        alien.body.begin(Activity::Stand, 1 + frame.rng.below(state.rules.aliens.waking_time.into()) as u16);
        frame.events.push(Event::Woke(alien.body.at));
    }
}

pub fn send_pod(state: &mut State, at: Pos, kind: Kind, count: u16, grunts: u16) {
    state.aliens.add_pod(Pod { at, left: state.rules.pods.fall_time, kind, count, grunts });
}
