//! The course of a night, and the dawn that ends it.

use super::{
    pods::send_wave,
    saucer::{bring_saucer, step_saucer},
};
use crate::necro::{
    Bonus, Crypt, Event, Hazards, Kind, Objective, Pickup, Run, State,
    fight::{
        damage::kill,
        places::{open_cell_at, open_cell_near},
        player::{gain_health, take_soul},
        squads::send_pod,
    },
    frame::Frame,
};

pub fn step_night(state: &mut State, frame: &mut Frame) {
    let Some(mut run) = state.run else { return };
    run.clock += 1;
    send_goals(state, &mut run, frame);
    step_saucer(state, &mut run, frame);
    send_wave(state, &mut run, frame);
    let is_due = run.clock >= state.rules.run.spell_time.into();
    if let Some(spell) = run.plan(state.rules).spell.filter(|_| is_due) {
        state.spells.learn(spell);
    }
    state.run = Some(run);
    if is_night_over(state) {
        dawn(state, run, frame);
    }
}

/// The beacons land one by one through the night, and the captain halfway.
fn send_goals(state: &mut State, run: &mut Run, frame: &mut Frame) {
    let stats = &state.rules.run;
    let next_beacon = u32::from(stats.dawn_time) + u32::from(run.goals_sent) * u32::from(stats.beacon_period);
    let kind = match state.objective() {
        Objective::BreakBeacons { of, .. } if run.goals_sent < of && run.clock >= next_beacon => Kind::Beacon,
        Objective::AwaitCaptain { frames: 0 } => Kind::Captain,
        _ => return,
    };
    let at = open_cell_at(state, state.rules.run.goal_path.clone(), &mut frame.rng);
    send_pod(state, at, kind, 1, 0);
    run.goals_sent += 1;
}

fn is_night_over(state: &State) -> bool {
    let is_done = match state.objective() {
        Objective::Survive { frames } | Objective::DefendCrypt { frames } => frames == 0,
        Objective::BreakBeacons { broken, of } => broken == of,
        Objective::HuntCaptain => state.aliens.count_of(Kind::Captain) == 0,
        _ => false,
    };
    is_done && state.ending().is_none()
}

/// The light kills every alien, their souls come to the player, and the graves close. The horde carries over.
fn dawn(state: &mut State, run: Run, frame: &mut Frame) {
    while !state.aliens.is_empty() {
        kill(state, 0, frame);
    }
    while !state.ground.souls.is_empty() {
        take_soul(state, 0, frame);
    }
    state.aliens.clear_pods();
    state.hazards = Hazards::default();
    state.ground.graves.retain(|grave| !grave.is_fresh);
    for grave in &mut state.ground.graves {
        grave.is_open = false;
    }
    gain_health(state, state.rules.run.dawn_health, frame);
    for bonus in [Some(Bonus::Health), frame.rng.pick(&Bonus::ALL)].into_iter().flatten() {
        let at = open_cell_at(state, state.rules.run.goal_path.clone(), &mut frame.rng);
        state.ground.bonuses.push(Pickup { at, bonus });
    }
    let run = Run {
        night: run.night + 1,
        clock: 0,
        next_pod: state.rules.run.dawn_time,
        goals_sent: 0,
        ..state.run.unwrap_or(run)
    };
    state.run = Some(run);
    state.crypt = matches!(state.objective(), Objective::DefendCrypt { .. }).then(|| Crypt {
        at: open_cell_near(state, state.map.centre()),
        health: state.rules.run.crypt_health,
    });
    if usize::from(run.night) == state.rules.run.nights.len() {
        bring_saucer(state);
    }
    frame.events.push(Event::Dawn);
}
