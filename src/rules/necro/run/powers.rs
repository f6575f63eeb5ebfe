//! The upgrades and quirks that act by themselves as time passes. The others change a spell, a bite or a death
//! where it happens.

use crate::necro::{
    Event, Kind, Quirk, SECOND, State, Upgrade,
    fight::{
        damage::hurt_alien,
        places::body_near,
        player::gain_mana,
        raising::{enlist, land_bolt, raise_near, raise_the_dead},
        targets::cast_plan,
    },
    frame::{Blast, Frame},
    grid::nearest,
    parts::count_down,
};

pub fn step_powers(state: &mut State, frame: &mut Frame) {
    state.ground.poison.retain_mut(|poison| count_down(&mut poison.left));
    if state.every(state.rules.upgrades.orbit_step) {
        strike_with_orbit(state, frame);
    }
    if state.power(Upgrade::OpenEarth).is_some_and(|seconds| state.every(seconds * SECOND)) {
        raise_near(state, state.player.at, Kind::Villager, frame);
    }
    if state.power(Upgrade::Storm).is_some_and(|seconds| state.every(seconds * SECOND))
        && let Some(bolt) = cast_plan(state, None).into_iter().next()
    {
        frame.events.push(Event::Struck(bolt.at, Kind::Lightning));
        land_bolt(state, bolt, frame);
    }
    if let Some(damage) = state.power(Upgrade::Bloat) {
        let rotten = state.ground.corpses.extract_if(.., |corpse| corpse.left == 1);
        frame.blasts.extend(rotten.map(|corpse| Blast { at: corpse.at, damage }));
    }
    if state.quirk(Quirk::Regrowth).is_some_and(|seconds| state.every(seconds * SECOND)) {
        state.ground.close_graves();
    }
    if state.every(SECOND) {
        gain_mana(state, state.power(Upgrade::Wellspring).unwrap_or(0));
        let_poison_work(state, frame);
        fuse_giant(state, frame);
        let rot = state.quirk(Quirk::Rot).unwrap_or(0);
        for zombie in state.horde.iter_mut() {
            zombie.health = zombie.health.saturating_sub(rot);
        }
    }
}

fn strike_with_orbit(state: &mut State, frame: &mut Frame) {
    let stats = &state.rules.upgrades;
    let orbit = stats.orbit;
    let souls = usize::from(state.power(Upgrade::Orbit).unwrap_or(0));
    let turn = (state.frame / u32::from(stats.orbit_step)) as usize;
    for soul in 0..souls {
        let (x, y) = orbit[(turn + soul * orbit.len() / souls) % orbit.len()];
        let at = state.player.at.moved(x, y);
        if let Some(index) = state.aliens.index_at(at) {
            hurt_alien(state, index, stats.orbit_damage, frame);
            frame.blasts.extend(state.power(Upgrade::Comets).map(|damage| Blast { at, damage }));
        }
    }
}

fn let_poison_work(state: &mut State, frame: &mut Frame) {
    let Some(damage) = state.power(Upgrade::Miasma) else { return };
    for index in (0..state.aliens.len()).rev() {
        let at = state.aliens[index].body.at;
        let is_poisoned = state.ground.poison.iter().any(|poison| poison.at.is_within(1, at));
        if is_poisoned
            && hurt_alien(state, index, damage, frame)
            && state.power(Upgrade::BlackDeath).is_some()
        {
            raise_the_dead(state, at, frame);
        }
    }
}

fn fuse_giant(state: &mut State, frame: &mut Frame) {
    let Some(most) = state.power(Upgrade::Giant) else { return };
    let parts = state.rules.upgrades.giant_parts;
    let of_kinds = |kinds: &[Kind]| -> Vec<_> {
        state
            .horde
            .iter()
            .filter(|zombie| kinds.contains(&zombie.kind))
            .map(|zombie| zombie.body.at)
            .collect()
    };
    let plain = of_kinds(state.rules.upgrades.giant_kinds);
    if of_kinds(&[state.evolved(Kind::Giant)]).len() >= most.into() || plain.len() < parts.into() {
        return;
    }
    let first = plain[0];
    let fused = nearest(plain, first, parts);
    state.horde.retain(|zombie| !fused.contains(&zombie.body.at));
    frame.events.extend(fused.into_iter().map(|from| Event::Fused { from, to: first }));
    if let Some(body) = body_near(state, first) {
        enlist(state, body, Kind::Giant, frame);
    }
}
