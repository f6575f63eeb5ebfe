//! The searchlight, the region's hazard, and the falling of strikes.

use crate::necro::{
    Event, Kind, Mire, Phase, Quirk, Shape, State, Stillness, Strike,
    fight::damage::{hurt_alien, hurt_defender, hurt_player, stun},
    frame::Frame,
    parts::count_down,
    ruleset::Goal,
};

pub fn step_hazards(state: &mut State, frame: &mut Frame) {
    let fallen: Vec<_> =
        state.hazards.strikes.extract_if(.., |strike| !count_down(&mut strike.left)).collect();
    for strike in fallen {
        land_strike(state, strike, frame);
    }
    if state.phase() != Some(Phase::Silent) {
        search(state, frame);
        bring_hazard(state, frame);
    }
}

fn land_strike(state: &mut State, strike: Strike, frame: &mut Frame) {
    let Strike { by, damage, .. } = strike;
    let cells = state.cells_of(&strike);
    let shown = if strike.shape == Shape::Disc(1) { &[strike.at][..] } else { &cells };
    frame.events.extend(shown.iter().map(|&at| Event::Struck(at, by)));
    if by == Kind::Bog && state.map.is_free(strike.at) {
        return state.ground.mire.push(Mire { at: strike.at, left: state.rules.run.mire_time });
    }
    let weather = state.region().hazard.as_ref().filter(|hazard| hazard.by == by);
    for at in cells {
        if by != Kind::Searchlight {
            hurt_defender(state, at, damage, by, frame);
        } else if at == state.player.at {
            hurt_player(state, damage, by, frame);
        }
        // The weather takes no side.
        if let Some((weather, index)) = weather.zip(state.aliens.index_at(at))
            && !hurt_alien(state, index, damage, frame)
            && let Some(time) = weather.freeze_time
        {
            stun(state, index, time);
        }
    }
}

fn bring_hazard(state: &mut State, frame: &mut Frame) {
    let Some((run, stats)) = state.run.zip(state.region().hazard.as_ref()) else { return };
    let frequency = state.quirk(Quirk::Hazards);
    let is_quiet = run.night < stats.quiet_nights && frequency.is_none();
    if is_quiet || !(run.clock + 1).is_multiple_of((stats.period / frequency.unwrap_or(1)).into()) {
        return;
    }
    let sites: Vec<_> = state.player.at.around(stats.spread).filter(|&at| state.map.is_free(at)).collect();
    let strike =
        |at| Strike { by: stats.by, shape: stats.shape, at, left: stats.warning, damage: stats.damage };
    state.hazards.strikes.extend(frame.rng.pick(&sites).map(strike));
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
    let Some(overdue) = state.hazards.stillness.frames.checked_sub(state.scaled(patience, Quirk::Patience))
    else {
        return;
    };
    if overdue.is_multiple_of(stats.period) {
        let damage = stats.damage * (1 + overdue / stats.period);
        let strike = Strike { by: Kind::Searchlight, shape: Shape::Disc(1), at, left: stats.warning, damage };
        state.hazards.strikes.push(strike);
        frame.events.push(Event::Spotted);
    }
}
