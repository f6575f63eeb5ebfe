//! The boss that ends a run. Each takes its turn in a module of its own, and says when its phase is over.

mod borer;
mod saucer;
mod tripod;

use crate::necro::{
    Boss, Event, Kind, Phase, Pos, Run, Shape, State,
    fight::{places::open_cell_near, squads::send_pod},
    frame::Frame,
    ruleset::BossPlan,
};

pub fn bring_boss(state: &mut State) {
    let at = open_cell_near(state, state.map.centre());
    let (phase, hull, part, places) = match &state.region().boss {
        BossPlan::Saucer => (Phase::Pylons, state.rules.saucer.hull, Kind::Pylon, state.rules.saucer.pylons),
        BossPlan::Borer(_) => (Phase::Burrowing, state.alien_health(Kind::Borer), Kind::Borer, &[][..]),
        BossPlan::Tripod(stats) => (Phase::Striding, 0, Kind::Leg, stats.legs),
    };
    state.boss = Some(Boss { at, phase, hull, clock: 0 });
    for &(x, y) in places {
        send_pod(state, open_cell_near(state, at.moved(x, y)), part, 1, 0);
    }
}

pub fn step_boss(state: &mut State, run: &mut Run, frame: &mut Frame) {
    let Some(mut boss) = state.boss else { return };
    boss.clock += 1;
    let next = match &state.region().boss {
        BossPlan::Saucer => saucer::step(state, &mut boss, run, frame),
        BossPlan::Borer(stats) => borer::step(state, &mut boss, stats),
        BossPlan::Tripod(stats) => tripod::step(state, &mut boss, stats),
    };
    if let Some(phase) = next {
        boss.begin(phase);
        frame.events.push(Event::Boss(phase));
    }
    state.boss = Some(boss);
}

/// A row and a column by turns.
fn line(turn: u32, reach: u8) -> Shape {
    if turn.is_multiple_of(2) { Shape::Row(reach) } else { Shape::Column(reach) }
}

/// One cell of the way from a place to another.
fn toward(from: Pos, goal: Pos) -> Pos {
    from.ray(goal, 1).next().unwrap_or(from)
}
