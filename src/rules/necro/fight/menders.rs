//! A mender heals the others of its side, whether it is alive or raised.

use super::damage::heal_zombie;
use crate::necro::{Event, Kind, Pos, SECOND, State, frame::Frame};

/// A unit gains once a second, however many menders are near it. Only troops are mended among the aliens.
pub fn step_menders(state: &mut State, frame: &mut Frame) {
    if !state.every(SECOND) {
        return;
    }
    let stats = &state.rules.aliens;
    let is_tended = |menders: &[Pos], at: Pos| {
        menders.iter().any(|&mender| mender != at && mender.is_within(stats.mending_radius, at))
    };
    let living: Vec<_> =
        state.aliens.iter().filter(|alien| alien.kind == Kind::Mender).map(|alien| alien.body.at).collect();
    for index in 0..state.aliens.len() {
        let alien = state.aliens[index];
        let room = state.alien_health(alien.kind).saturating_sub(alien.health);
        if room > 0 && state.rules.is_troop(alien.kind) && is_tended(&living, alien.body.at) {
            state.aliens[index].health += room.min(stats.mending);
            frame.events.push(Event::Mended(alien.body.at));
        }
    }
    let raised: Vec<_> = state
        .horde
        .iter()
        .filter(|zombie| zombie.kind == Kind::Mender)
        .map(|zombie| zombie.body.at)
        .collect();
    for index in 0..state.horde.len() {
        if is_tended(&raised, state.horde[index].body.at) {
            heal_zombie(state, index, stats.raised_mending);
        }
    }
}
