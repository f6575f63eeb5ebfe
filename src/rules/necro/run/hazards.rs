//! The searchlight, and the falling of strikes.

use crate::necro::{
    Event, Kind, Shape, State, Stillness, Strike, fight::damage::hurt_player, frame::Frame,
    parts::count_down, ruleset::Goal,
};

pub fn step_hazards(state: &mut State, frame: &mut Frame) {
    let fallen: Vec<_> =
        state.hazards.strikes.extract_if(.., |strike| !count_down(&mut strike.left)).collect();
    for strike in fallen {
        land_strike(state, strike, frame);
    }
    search(state, frame);
}

fn land_strike(state: &mut State, strike: Strike, frame: &mut Frame) {
    frame.events.push(Event::Struck(strike.at, strike.by));
    if state.cells_of(&strike).contains(&state.player.at) {
        hurt_player(state, strike.damage, strike.by, frame);
    }
}

fn search(state: &mut State, frame: &mut Frame) {
    let Some(stats) = state.rules.run.searchlight.as_ref().filter(|_| state.nights_outlived() > 0) else {
        return;
    };
    let at = state.player.at;
    let stillness = &mut state.hazards.stillness;
    if !stillness.at.is_within(1, at) {
        *stillness = Stillness { at, frames: 0 };
    }
    stillness.frames = stillness.frames.saturating_add(1);
    let is_hunted = state.course.tonight.is_some_and(|card| card.goal == Goal::Survive);
    let patience = if is_hunted { stats.hunting_patience } else { stats.patience };
    let Some(overdue) = state.hazards.stillness.frames.checked_sub(patience) else { return };
    if overdue.is_multiple_of(stats.period) {
        let damage = stats.damage * (1 + overdue / stats.period);
        let strike = Strike { by: Kind::Searchlight, shape: Shape::Disc(1), at, left: stats.warning, damage };
        state.hazards.strikes.push(strike);
        frame.events.push(Event::Spotted);
    }
}
