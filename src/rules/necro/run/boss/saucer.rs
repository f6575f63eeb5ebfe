//! The saucer: its pylons and its beam, its abductions, and its wreck.

use super::toward;
use crate::necro::{
    Activity, Boss, Event, Kind, Phase, Pos, Run, State,
    fight::{damage::hurt_defender, places::open_cell_near, squads::send_pod},
    frame::Frame,
    grid::nearest,
};

pub fn step(state: &mut State, saucer: &mut Boss, run: &mut Run, frame: &mut Frame) -> Option<Phase> {
    let stats = &state.rules.saucer;
    let crew = stats.crew.get(usize::from(run.goals_sent));
    let next = match saucer.phase {
        Phase::Pylons if state.aliens.count_of(Kind::Pylon) == 0 => Some(Phase::Abducting),
        Phase::Abducting if saucer.hull == 0 => Some(Phase::Wreck),
        Phase::Wreck if crew.is_none() && state.aliens.is_empty() && state.aliens.pods().is_empty() => {
            Some(Phase::Silent)
        }
        _ => None,
    };
    match (saucer.phase, crew) {
        (Phase::Abducting, _) if next.is_some() => saucer.at = open_cell_near(state, saucer.at),
        (Phase::Pylons, _) if saucer.every(stats.sweep_time) => fire_beam(state, saucer.at, frame),
        (Phase::Abducting, _) => hunt_zombies(state, saucer, frame),
        (Phase::Wreck, Some(&(kind, count)))
            if (saucer.clock - 1).is_multiple_of(stats.crew_period.into()) =>
        {
            send_pod(state, saucer.at, kind, count, stats.crew_escort);
            run.goals_sent += 1;
        }
        _ => {}
    }
    next
}

fn fire_beam(state: &mut State, from: Pos, frame: &mut Frame) {
    let cells = state.swept_cells();
    frame.events.extend(cells.last().map(|&to| Event::Beam { from, to }));
    for at in cells {
        hurt_defender(state, at, state.rules.saucer.beam_damage, Kind::Saucer, frame);
    }
}

fn hunt_zombies(state: &mut State, saucer: &mut Boss, frame: &mut Frame) {
    let stats = &state.rules.saucer;
    if !state.in_tractor_beam().is_empty() {
        return;
    }
    let goal = state.map.nearest_cell(state.player.at.moved(0, -stats.hover_rows));
    if saucer.every(stats.step) {
        saucer.at = toward(saucer.at, goal);
    }
    if saucer.every(stats.lift_period) {
        let below = state.horde.cells();
        let near = below.filter(|&at| saucer.at.is_within(stats.lift_radius, at)).collect();
        for at in nearest(near, saucer.at, state.rules.horde.burst_count) {
            if let Some(index) = state.horde.index_at(at) {
                state.horde[index].body.begin(Activity::Lifted, stats.lift_time);
                frame.events.push(Event::Lifted(at));
            }
        }
    }
}
