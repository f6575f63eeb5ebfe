//! Paying for a spell, and what each spell but Cast does.

use super::{
    damage::{heal_zombie, stun},
    player::{gain_health, move_player},
    raising::{cast, land_bolt},
    targets::{bolt_at, burst_plan, charge_target},
};
use crate::necro::{
    Boss, Charge, Event, Poison, Pos, Refusal, SECOND, Spell, State, Upgrade,
    frame::{Blast, Frame},
};

pub fn use_spell(
    state: &mut State,
    spell: Spell,
    aim: Option<Pos>,
    frame: &mut Frame,
) -> Result<(), Refusal> {
    let aim = aim.map(|at| state.map.nearest_cell(at));
    state.allows(spell)?;
    match spell {
        Spell::Cast => cast(state, aim, frame)?,
        Spell::Heal => heal(state, frame),
        Spell::Charge => order_charge(state, aim, frame)?,
        Spell::Burst => burst(state, aim, frame)?,
        Spell::GraveStep => grave_step(state, aim, frame)?,
    }
    pay_for(state, spell, frame);
    Ok(())
}

fn pay_for(state: &mut State, spell: Spell, frame: &mut Frame) {
    let stats = state.spell(spell);
    match state.blood_price(spell) {
        Some(price) => {
            state.vitals.health -= price;
            frame.events.push(Event::Bled(price));
        }
        None => state.vitals.mana -= stats.cost,
    }
    state.spells.start_cooldown(spell, stats.cooldown);
}

fn heal(state: &mut State, frame: &mut Frame) {
    let full = state.spell(Spell::Heal).power;
    let eaten = state.horde.remove_weakest();
    frame.events.extend(eaten.map(|zombie| Event::Eaten(zombie.body.at)));
    state.tally.healed = true;
    gain_health(state, if eaten.is_some() { full } else { full / 2 }, frame);
}

fn order_charge(state: &mut State, aim: Option<Pos>, frame: &mut Frame) -> Result<(), Refusal> {
    let at = charge_target(state, aim).ok_or(Refusal::NoTarget)?;
    state.horde.begin_charge(Charge { at, left: state.spell(Spell::Charge).power });
    frame.events.push(Event::Charged(at));
    if let Some(gain) = state.power(Upgrade::Rally) {
        for index in 0..state.horde.len() {
            heal_zombie(state, index, gain);
        }
    }
    if let Some(seconds) = state.power(Upgrade::Stun) {
        for index in 0..state.aliens.len() {
            if at.is_within(state.rules.upgrades.stun_radius, state.aliens[index].body.at) {
                stun(state, index, seconds * SECOND);
            }
        }
    }
    Ok(())
}

fn burst(state: &mut State, aim: Option<Pos>, frame: &mut Frame) -> Result<(), Refusal> {
    let plan = burst_plan(state, aim);
    if plan.is_empty() {
        return Err(Refusal::NobodyToBurst);
    }
    for _ in state.in_tractor_beam() {
        state.boss = state.boss.map(|boss| Boss { hull: boss.hull.saturating_sub(1), ..boss });
        frame.events.push(Event::SaucerHurt);
    }
    state.horde.retain(|zombie| !plan.contains(&zombie.body.at));
    for at in plan {
        frame.blasts.push(Blast { at, damage: state.spell(Spell::Burst).power });
        if state.power(Upgrade::Miasma).is_some() {
            state.ground.poison.push(Poison { at, left: state.rules.upgrades.poison_time });
        }
        if state.rolls(Upgrade::FreshGraves, &mut frame.rng)
            && state.ground.graves.iter().all(|grave| grave.at != at)
        {
            state.ground.dig_grave(at, state.rules.upgrades.most_fresh_graves);
        }
    }
    Ok(())
}

/// A grave step passes through units, but not through walls, and ends on the last cell that no alien holds.
fn grave_step(state: &mut State, aim: Option<Pos>, frame: &mut Frame) -> Result<(), Refusal> {
    let stats = state.spell(Spell::GraveStep);
    let from = state.player.at;
    let dir = aim.filter(|&aim| aim != from).map_or(state.player.facing, |aim| from.dir_to(aim));
    let to = state
        .map
        .line(from, dir, stats.range)
        .filter(|&at| state.is_passable(at))
        .last()
        .ok_or(Refusal::NoRoom)?;
    frame.events.push(Event::Dashed { from, to });
    frame.blasts.extend(state.power(Upgrade::PartingGift).map(|damage| Blast { at: from, damage }));
    state.vitals.invulnerable = stats.power;
    move_player(state, to, state.rules.player.dash_time, frame);
    if let Some(radius) = state.power(Upgrade::Furrow) {
        for at in from.ray(to, from.distance(to)) {
            land_bolt(state, bolt_at(state, at, radius), frame);
        }
    }
    Ok(())
}
