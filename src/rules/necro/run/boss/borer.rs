//! The borer: it hunts the necromancer under the ground, and can be hurt only while it is up.

use super::{line, toward};
use crate::necro::{
    Boss, Kind, Phase, Shape, State, Strike,
    fight::places::{land_alien, open_cell_near},
    ruleset::BorerStats,
};

pub fn step(state: &mut State, borer: &mut Boss, stats: &BorerStats) -> Option<Phase> {
    match borer.phase {
        Phase::Burrowing => burrow(state, borer, stats),
        Phase::Surfaced => stand(state, borer, stats),
        _ => None,
    }
}

fn burrow(state: &mut State, borer: &mut Boss, stats: &BorerStats) -> Option<Phase> {
    let Some(waited) = borer.clock.checked_sub(stats.dig_time.into()) else {
        if borer.every(stats.step) {
            borer.at = toward(borer.at, state.player.at);
        }
        return None;
    };
    if waited == 0 {
        borer.at = open_cell_near(state, borer.at);
        let shape = Shape::Disc(stats.eruption_radius);
        let eruption = Strike {
            by: Kind::Borer,
            shape,
            at: borer.at,
            left: stats.warning,
            damage: stats.eruption_damage,
        };
        state.hazards.strikes.push(eruption);
    }
    if waited < stats.warning.into() || !land_alien(state, borer.at, Kind::Borer) {
        return None;
    }
    let risen = state.aliens.last_mut()?;
    risen.health = borer.hull.max(1);
    borer.at = risen.body.at;
    Some(Phase::Surfaced)
}

fn stand(state: &mut State, borer: &mut Boss, stats: &BorerStats) -> Option<Phase> {
    let body = state.aliens.iter().find(|alien| alien.kind == Kind::Borer);
    borer.hull = body.map_or(0, |alien| alien.health);
    if borer.hull == 0 {
        return Some(Phase::Silent);
    } else if borer.clock >= stats.surface_time.into() {
        state.aliens.retain(|alien| alien.kind != Kind::Borer);
        return Some(Phase::Burrowing);
    }
    if borer.every(stats.spit_period) {
        let is_enraged = borer.hull <= state.alien_health(Kind::Borer) / 2;
        let turn = borer.clock / u32::from(stats.spit_period);
        let shape = if is_enraged { line(turn, stats.crack_reach) } else { Shape::Disc(1) };
        let spit = Strike {
            by: Kind::Borer,
            shape,
            at: state.player.at,
            left: stats.warning,
            damage: stats.spit_damage,
        };
        state.hazards.strikes.push(spit);
    }
    None
}
