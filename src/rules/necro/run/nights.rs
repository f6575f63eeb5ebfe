//! The course of a night.

use super::{boss::step_boss, dawn::dawn, pods::send_wave};
use crate::necro::{
    Event, Kind, Objective, Pos, Run, State,
    fight::{places::open_cell_at, squads::send_pod},
    frame::Frame,
};

pub fn step_night(state: &mut State, frame: &mut Frame) {
    let Some(mut run) = state.run else { return };
    run.clock += 1;
    send_goals(state, &mut run, frame);
    light_lanterns(state, frame);
    step_boss(state, &mut run, frame);
    send_wave(state, &mut run, frame);
    let is_due = run.clock >= state.rules.run.spell_time.into();
    if let Some(spell) = run.plan(state.rules).spell.filter(|_| is_due) {
        state.spells.learn(spell);
    }
    state.run = Some(run);
    if is_night_over(state) {
        dawn(state, frame);
    }
}

/// Beacons, hives and lanterns come one by one through the night, and the captain halfway.
fn send_goals(state: &mut State, run: &mut Run, frame: &mut Frame) {
    let stats = &state.rules.run;
    let is_due = |of: u8, period: u16| {
        let time = u32::from(stats.dawn_time) + u32::from(run.goals_sent) * u32::from(period);
        run.goals_sent < of && run.clock >= time
    };
    let alien = match state.objective() {
        Objective::BreakBeacons { of, .. } if is_due(of, stats.beacon_period) => Some(Kind::Beacon),
        Objective::BurstHives { of, .. } if is_due(of, stats.beacon_period) => Some(Kind::Hive),
        Objective::AwaitCaptain { frames: 0 } => Some(Kind::Captain),
        Objective::LightLanterns { of, .. } if is_due(of, stats.lantern_period) => None,
        _ => return,
    };
    let at = open_cell_at(state, stats.goal_path.clone(), &mut frame.rng);
    match alien {
        Some(kind) => send_pod(state, at, kind, 1, 0),
        None => state.ground.lanterns.push(at),
    }
    run.goals_sent += 1;
}

fn light_lanterns(state: &mut State, frame: &mut Frame) {
    let is_reached = |at: &mut Pos| at.is_within(state.rules.run.lantern_reach, state.player.at);
    frame.events.extend(state.ground.lanterns.extract_if(.., is_reached).map(Event::Lit));
}

fn is_night_over(state: &State) -> bool {
    let is_done = match state.objective() {
        Objective::Survive { frames } | Objective::DefendCrypt { frames } => frames == 0,
        Objective::BreakBeacons { broken, of } | Objective::BurstHives { broken, of } => broken == of,
        Objective::LightLanterns { lit, of } => lit == of,
        Objective::HuntCaptain => state.aliens.count_of(Kind::Captain) == 0,
        _ => false,
    };
    is_done && state.ending().is_none()
}
