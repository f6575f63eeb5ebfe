//! The necromancer's steps, what he picks up, and what he gains and loses with time.

use super::damage::hurt_player;
use crate::necro::{
    Activity, Bonus, Dir, Event, Pos, Quirk, Spell, Stat, State, Upgrade,
    frame::{Blast, Frame},
    parts::count_down,
};

/// The player's mana and spells come back.
pub fn recover(state: &mut State) {
    let is_due = state.every(state.rules.player.mana_period) && state.quirk(Quirk::Strides).is_none();
    if is_due && state.vitals.mana < state.rules.player.mana_ceiling {
        state.vitals.mana += 1;
    }
    if let Some(rate) = state.quirk(Quirk::Blood) {
        restore_health(state, state.vitals.mana / rate);
        state.vitals.mana %= rate;
    }
    state.spells.tick();
    count_down(&mut state.vitals.invulnerable);
}

/// Counts down the timers that stand still while a lesson's fight waits.
pub fn pass_time(state: &mut State) {
    for left in [&mut state.vitals.haste, &mut state.aliens.frost, &mut state.aliens.alarm] {
        count_down(left);
    }
    state.ground.tick();
    state.horde.tick_charge();
}

pub fn turn(state: &mut State, dir: Dir) {
    state.player.facing = dir;
    state.player.begin(Activity::Stand, state.rules.player.turn_time);
}

pub fn walk(state: &mut State, dir: Dir, frame: &mut Frame) {
    let to = state.player.at.toward(dir);
    let length =
        if state.vitals.haste > 0 { state.rules.bonuses.hasty_step } else { state.rules.player.step };
    turn(state, dir);
    if state.is_passable(to) {
        move_player(state, to, state.ground.step_time(to, length), frame);
    } else if let Some(index) = state.aliens.index_at(to).filter(|_| state.rules.player.bump_damage > 0) {
        state.player.begin(Activity::Stand, length);
        hurt_player(state, state.rules.player.bump_damage, state.aliens[index].kind, frame);
    }
}

/// A zombie that is in the way swaps places with the necromancer.
pub fn move_player(state: &mut State, to: Pos, length: u16, frame: &mut Frame) {
    if let Some(zombie) = state.horde.index_at(to) {
        state.horde[zombie].body.glide(state.player.at, length);
    }
    state.player.glide(to, length);
    state.tally.steps = state.tally.steps.saturating_add(1);
    gain_mana(state, state.quirk(Quirk::Strides).unwrap_or(0));
    gather_souls(state, frame);
    take_bonus(state, frame);
}

pub fn gather_souls(state: &mut State, frame: &mut Frame) {
    let reach = state.stat(Stat::SoulReach);
    while let Some(index) =
        state.ground.souls.iter().position(|soul| soul.at.is_within(reach, state.player.at))
    {
        take_soul(state, index, frame);
    }
}

pub fn take_soul(state: &mut State, index: usize, frame: &mut Frame) {
    frame.events.push(Event::SoulTaken(state.ground.souls.remove(index).at));
    state.tally.gathered = true;
    if !state.is_overtime()
        && let Some(run) = &mut state.run
    {
        run.souls = run.souls.saturating_add(1);
    }
    gain_mana(state, state.rules.souls.mana);
    if state.rolls(Upgrade::Leech, &mut frame.rng) {
        restore_health(state, 1);
    }
}

fn take_bonus(state: &mut State, frame: &mut Frame) {
    let Some(index) = state.ground.bonuses.iter().position(|pickup| pickup.at == state.player.at) else {
        return;
    };
    let bonus = state.ground.bonuses.remove(index).bonus;
    let stats = &state.rules.bonuses;
    frame.events.push(Event::Took(bonus));
    match bonus {
        Bonus::Health => gain_health(state, stats.health, frame),
        Bonus::Mana => frame.events.push(Event::ManaGained(gain_mana(state, stats.mana))),
        Bonus::Haste => state.vitals.haste = stats.time,
        Bonus::Frost => state.aliens.frost = stats.time,
        Bonus::Harvest => harvest(state, frame),
    }
}

fn harvest(state: &mut State, frame: &mut Frame) {
    for _ in 0..state.horde.len().div_ceil(2) {
        let Some(weakest) = state.horde.remove_weakest() else { return };
        frame.blasts.push(Blast { at: weakest.body.at, damage: state.spell(Spell::Burst).power });
        gain_mana(state, state.rules.bonuses.harvest_mana);
    }
}

pub fn gain_health(state: &mut State, most: u16, frame: &mut Frame) {
    frame.events.push(Event::Healed(restore_health(state, most)));
}

/// Adds health with no event, and says how much there was room for. A save may hold more than its ruleset's limit,
/// and the fallen gain none.
pub fn restore_health(state: &mut State, most: u16) -> u16 {
    let room =
        if state.vitals.health > 0 { state.full_health().saturating_sub(state.vitals.health) } else { 0 };
    state.vitals.health += most.min(room);
    most.min(room)
}

/// Adds mana, and says how much there was room for.
pub fn gain_mana(state: &mut State, most: u16) -> u16 {
    let gain = most.min(state.rules.player.mana.saturating_sub(state.vitals.mana));
    state.vitals.mana += gain;
    gain
}
