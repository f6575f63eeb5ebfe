//! Blows and deaths.

use super::{
    places::{body_near, land_alien, open_cell_at},
    squads::wake,
};
use crate::necro::{
    Activity, Corpse, Event, Kind, Objective, Pos, Soul, Spell, State, Upgrade, frame::Frame,
    ruleset::Weakness, state::percent,
};

/// The captain is a squad of his own, so that he can sleep while the others fight.
const CAPTAINS_SQUAD: u16 = 1;

pub fn hurt_player(state: &mut State, blow: u16, by: Kind, frame: &mut Frame) {
    if state.vitals.invulnerable > 0 || state.vitals.health == 0 {
        return;
    }
    let mut damage = percent(blow, state.rules.difficulty(state.difficulty).damage_percent);
    let guard = state.horde.cells().position(|at| at.is_within(1, state.player.at));
    if let Some((guard, share)) = guard.zip(state.power(Upgrade::Bodyguards)) {
        let taken = percent(damage, share);
        hurt_zombie(state, guard, taken, frame);
        damage -= taken;
    }
    state.vitals.health = state.vitals.health.saturating_sub(damage);
    state.killer = state.killer.or((state.vitals.health == 0).then_some(by));
    state.vitals.invulnerable = state.rules.player.grace;
    frame.events.push(Event::PlayerHurt(damage));
}

pub fn hurt_zombie(state: &mut State, index: usize, damage: u16, frame: &mut Frame) {
    let zombie = &mut state.horde[index];
    zombie.health = zombie.health.saturating_sub(damage);
    frame.events.push(Event::ZombieHurt(zombie.body.at, damage));
}

pub fn heal_zombie(state: &mut State, index: usize, gain: u16) {
    let zombie = state.horde[index];
    if zombie.health > 0 {
        state.horde[index].health = (zombie.health + gain).min(state.zombie_health(&zombie));
    }
}

/// An alien's blow falls on whoever of the player's side is on a cell.
pub fn hurt_defender(state: &mut State, at: Pos, blow: u16, by: Kind, frame: &mut Frame) {
    let damage = percent(blow, state.rules.difficulty(state.difficulty).damage_percent);
    if at == state.player.at {
        hurt_player(state, blow, by, frame);
    } else if let Some(index) = state.horde.index_at(at) {
        let armour = percent(damage, state.power(Upgrade::BoneArmour).unwrap_or(0));
        hurt_zombie(state, index, damage - armour, frame);
    } else if let Some(crypt) = state.crypt.as_mut().filter(|crypt| crypt.at == at && crypt.health > 0) {
        crypt.health = crypt.health.saturating_sub(damage);
        state.killer = state.killer.or((crypt.health == 0).then_some(by));
        frame.events.push(Event::CryptHurt(at, damage));
    }
}

/// Hurts an alien, and says whether it has died.
pub fn hurt_alien(state: &mut State, index: usize, damage: u16, frame: &mut Frame) -> bool {
    hurt_alien_with(state, index, damage, None, frame)
}

/// Hurts an alien by a blow that may be part of a charge or an explosion, to which some kinds are weak.
pub fn hurt_alien_with(
    state: &mut State,
    index: usize,
    blow: u16,
    spell: Option<Spell>,
    frame: &mut Frame,
) -> bool {
    let before = state.aliens[index];
    let share =
        |weakness: &Weakness| if Some(weakness.spell) == spell { weakness.with } else { weakness.without };
    let damage = percent(blow, state.rules.weakness(before.kind).map_or(100, share));
    wake(state, before.squad, frame);
    state.aliens[index].health = before.health.saturating_sub(damage);
    frame.events.push(Event::AlienHurt(before.body.at, damage));
    if state.has_shield(&before) && !state.has_shield(&state.aliens[index]) {
        frame.events.push(Event::ShieldBroken(before.body.at));
    }
    let dies = damage >= before.health;
    if dies {
        state.tally.kills = state.tally.kills.saturating_add((!state.is_overtime()).into());
        kill(state, index, frame);
        for _ in 0..state.brood_of(before.kind) {
            land_alien(state, before.body.at, Kind::Skitter);
        }
    } else if before.kind == Kind::Captain {
        let_captain_flee(state, index, before.health, frame);
    }
    dies
}

pub fn hurt_aliens_around(state: &mut State, at: Pos, radius: u16, damage: u16, frame: &mut Frame) {
    for index in (0..state.aliens.len()).rev() {
        if at.is_within(radius, state.aliens[index].body.at) {
            hurt_alien(state, index, damage, frame);
        }
    }
}

/// A stun breaks off whatever the alien was about to do.
pub fn stun(state: &mut State, index: usize, time: u16) {
    state.aliens[index].body.begin(Activity::Stunned, time);
}

/// An alien that is killed, not raised, leaves a soul and a corpse.
pub fn kill(state: &mut State, index: usize, frame: &mut Frame) {
    let alien = state.aliens.remove(index);
    let at = alien.body.at;
    state.ground.souls.push(Soul { at, left: state.rules.souls.time });
    if state.corpse_time() > 0 && !alien.kind.is_machine() {
        state.ground.corpses.push(Corpse { at, kind: alien.kind, left: state.corpse_time() });
    }
    state.tally.killed = true;
    frame.events.push(Event::Killed(at, alien.kind));
}

/// Each time that the captain has lost enough, he is beamed to another part of the map, and lies low there.
fn let_captain_flee(state: &mut State, index: usize, health_before: u16, frame: &mut Frame) {
    let stand = |health: u16| {
        (health - 1) / state.alien_health(Kind::Captain).div_ceil(state.rules.run.captain_stands)
    };
    let captain = state.aliens[index];
    if state.objective() == Objective::HuntCaptain && stand(captain.health) < stand(health_before) {
        let to = open_cell_at(state, state.rules.run.hiding_path.clone(), &mut frame.rng);
        let Some(body) = body_near(state, to) else { return };
        frame.events.push(Event::Fled(captain.body.at));
        let captain = &mut state.aliens[index];
        captain.body = body;
        captain.squad = CAPTAINS_SQUAD;
        captain.awake = false;
    }
}
