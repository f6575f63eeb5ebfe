//! Cast, and the rising of the dead.

use super::{
    damage::{hurt_alien, hurt_aliens_around},
    places::body_near,
    player::gain_mana,
    squads::wake,
    targets::{Bolt, can_be_raised, cast_plan},
};
use crate::necro::{
    Activity, Body, Event, Kind, Phase, Pos, Refusal, Spell, State, Upgrade, Zombie, frame::Frame,
};

pub fn cast(state: &mut State, aim: Option<Pos>, frame: &mut Frame) -> Result<(), Refusal> {
    let plan = cast_plan(state, aim);
    let first = plan.first().ok_or(if state.room_in_horde() == 0 {
        Refusal::HordeIsFull
    } else {
        Refusal::NoTarget
    })?;
    if state.player.activity != Activity::Walk && first.at != state.player.at {
        state.player.facing = state.player.at.dir_to(first.at);
    }
    for bolt in plan {
        frame.events.push(Event::Bolt { from: state.player.at, to: bolt.at });
        if let Some(wreck) =
            state.boss.as_mut().filter(|boss| boss.phase == Phase::Silent && boss.at == bolt.at)
        {
            wreck.begin(Phase::Raised);
            frame.events.push(Event::Boss(Phase::Raised));
        }
        land_bolt(state, bolt, frame);
    }
    Ok(())
}

pub fn land_bolt(state: &mut State, bolt: Bolt, frame: &mut Frame) {
    let has_raised_the_living = strike_with_bolt(state, bolt.at, frame);
    let horde = state.horde.len();
    for at in bolt.rising.into_iter().skip(has_raised_the_living.into()) {
        raise_the_dead(state, at, frame);
    }
    gain_mana(state, (state.horde.len() - horde) as u16 * state.power(Upgrade::Tithe).unwrap_or(0));
    if let Some(damage) = state.power(Upgrade::Thunder) {
        hurt_aliens_around(state, bolt.at, 1, damage, frame);
    }
}

/// Raises the alien on a cell, and says whether it did. An alien that cannot be raised is hurt instead.
fn strike_with_bolt(state: &mut State, at: Pos, frame: &mut Frame) -> bool {
    let Some(index) = state.aliens.index_at(at) else { return false };
    let alien = state.aliens[index];
    if !can_be_raised(state, &alien) {
        hurt_alien(state, index, state.spell(Spell::Cast).power, frame);
        return false;
    }
    state.aliens.remove(index);
    wake(state, alien.squad, frame);
    // In a full horde, the raised alien takes the place of the weakest zombie that still stands.
    if state.room_in_horde() == 0
        && let Some(weakest) =
            state.horde.iter_mut().filter(|zombie| zombie.health > 0).min_by_key(|zombie| zombie.health)
    {
        weakest.health = 0;
    }
    enlist(state, alien.body, alien.kind, frame);
    true
}

/// Raises one corpse from a cell, or else its grave, if the horde has room.
pub fn raise_the_dead(state: &mut State, at: Pos, frame: &mut Frame) {
    if let Some(index) = state.ground.corpses.iter().position(|corpse| corpse.at == at) {
        if raise_near(state, at, state.ground.corpses[index].kind, frame) {
            state.ground.corpses.remove(index);
        }
    } else if let Some(index) = state.ground.graves.iter().position(|grave| grave.at == at && !grave.is_open)
    {
        state.ground.graves[index].is_open = raise_near(state, at, Kind::Villager, frame);
        state.ground.graves.retain(|grave| !(grave.is_fresh && grave.is_open));
    }
}

/// Makes a zombie near a cell, and says whether there was room, in the horde and on the map.
pub fn raise_near(state: &mut State, at: Pos, kind: Kind, frame: &mut Frame) -> bool {
    let body = if state.room_in_horde() > 0 { body_near(state, at) } else { None };
    if let Some(body) = body {
        enlist(state, body, kind, frame);
    }
    body.is_some()
}

pub fn enlist(state: &mut State, mut body: Body, kind: Kind, frame: &mut Frame) {
    body.begin(Activity::Rise, state.rules.rise_time);
    let zombie = Zombie { body, kind: state.evolved(kind), health: 0, kills: 0 };
    let health = state.zombie_health(&zombie);
    state.horde.add(Zombie { health, ..zombie });
    state.tally.raised = state.tally.raised.saturating_add((!state.is_overtime()).into());
    frame.events.push(Event::Raised(body.at));
}
