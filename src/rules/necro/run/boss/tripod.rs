//! The tripod: it stamps after the necromancer until its legs are broken, and then fights on from the ground.

use super::line;
use crate::necro::{
    Boss, Kind, Phase, Pos, Shape, State, Strike,
    fight::places::{land_alien, open_cell_near},
    ruleset::TripodStats,
};

pub fn step(state: &mut State, tripod: &mut Boss, stats: &TripodStats) -> Option<Phase> {
    match tripod.phase {
        Phase::Striding if state.aliens.count_of(Kind::Leg) == 0 => {
            tripod.at = open_cell_near(state, tripod.at);
            return land_alien(state, tripod.at, Kind::Hood).then_some(Phase::Fallen);
        }
        Phase::Striding => stride(state, tripod, stats),
        Phase::Fallen if state.aliens.count_of(Kind::Hood) == 0 => return Some(Phase::Silent),
        Phase::Fallen if tripod.every(stats.ring_period) => {
            let turn = (tripod.clock / u32::from(stats.ring_period)) as usize;
            let ring = Shape::Ring(stats.rings[turn % stats.rings.len()]);
            mark(state, ring, tripod.at, stats.ring_damage, stats);
        }
        _ => {}
    }
    None
}

/// The body moves over the necromancer and marks his place. As the stamp falls, the furthest leg comes down there.
fn stride(state: &mut State, tripod: &mut Boss, stats: &TripodStats) {
    let player = state.player.at;
    if tripod.every(stats.stride_period) {
        tripod.at = player;
        mark(state, Shape::Disc(1), player, stats.stamp_damage, stats);
    } else if tripod.clock % u32::from(stats.stride_period) == u32::from(stats.warning) {
        let to = open_cell_near(state, tripod.at);
        let is_vacant = state.is_vacant(to);
        let legs = state.aliens.iter_mut().filter(|alien| alien.kind == Kind::Leg && is_vacant);
        if let Some(leg) = legs.max_by_key(|leg| leg.body.at.distance(to)) {
            leg.body.glide(to, stats.swing_time);
        }
    }
    if tripod.every(stats.ray_period) {
        let ray = line(tripod.clock / u32::from(stats.ray_period), stats.ray_reach);
        mark(state, ray, player, stats.ray_damage, stats);
    }
}

fn mark(state: &mut State, shape: Shape, at: Pos, damage: u16, stats: &TripodStats) {
    state.hazards.strikes.push(Strike { by: Kind::Tripod, shape, at, left: stats.warning, damage });
}
