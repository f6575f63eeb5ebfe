//! The upgrades that act by themselves as time passes. The others change a spell, a bite or a death where it happens.

use crate::necro::{
    Event, Kind, SECOND, State, Upgrade,
    fight::{
        damage::{hurt_alien, hurt_aliens_around},
        places::body_near,
        player::gain_mana,
        raising::{enlist, raise_near},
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
    if let Some(damage) = state.power(Upgrade::Bloat) {
        let rotten = state.ground.corpses.extract_if(.., |corpse| corpse.left == 1);
        frame.blasts.extend(rotten.map(|corpse| Blast { at: corpse.at, damage }));
    }
    if state.every(SECOND) {
        gain_mana(state, state.power(Upgrade::Wellspring).unwrap_or(0));
        let_poison_work(state, frame);
        fuse_giant(state, frame);
    }
}

fn strike_with_orbit(state: &mut State, frame: &mut Frame) {
    let stats = &state.rules.upgrades;
    let orbit = stats.orbit;
    let souls = usize::from(state.power(Upgrade::Orbit).unwrap_or(0));
    let turn = (state.frame / u32::from(stats.orbit_step)) as usize;
    for soul in 0..souls {
        let (x, y) = orbit[(turn + soul * orbit.len() / souls) % orbit.len()];
        hurt_aliens_around(state, state.player.at.moved(x, y), 0, stats.orbit_damage, frame);
    }
}

fn let_poison_work(state: &mut State, frame: &mut Frame) {
    let Some(damage) = state.power(Upgrade::Miasma) else { return };
    for index in (0..state.aliens.len()).rev() {
        if state.ground.poison.iter().any(|poison| poison.at.is_within(1, state.aliens[index].body.at)) {
            hurt_alien(state, index, damage, frame);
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
    if of_kinds(&[Kind::Giant]).len() >= most.into() || plain.len() < parts.into() {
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
