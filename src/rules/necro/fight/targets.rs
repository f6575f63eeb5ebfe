//! What each spell and each attack would hit. Nothing here changes the state.

use crate::necro::{Activity, Alien, Phase, Pos, Quirk, Spell, Stat, State, grid::nearest, ruleset::Attack};

/// What one bolt of a cast would do.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Bolt {
    pub at: Pos,
    /// The cells of all who would get up: the alien that the bolt hits, then corpses, then graves.
    pub rising: Vec<Pos>,
}

/// Picks the cell that is nearest to the aim, or else the cell of most worth.
fn pick_target(state: &State, aim: Option<Pos>, cells: &[Pos], worth: impl Fn(Pos) -> i32) -> Option<Pos> {
    let miss = |at: Pos| {
        aim.filter(|aim| aim.is_within(state.rules.aim.slack, at)).map_or(u16::MAX, |aim| aim.distance(at))
    };
    cells.iter().copied().min_by_key(|&at| (miss(at), -worth(at), at.distance(state.player.at)))
}

/// What a cast would do now. With no target in sight, there is no bolt.
pub fn cast_plan(state: &State, aim: Option<Pos>) -> Vec<Bolt> {
    let range = state.spell(Spell::Cast).range;
    if let Some(wreck) =
        state.boss.filter(|boss| boss.phase == Phase::Silent && state.player.at.is_within(range, boss.at))
    {
        return vec![Bolt { at: wreck.at, rising: Vec::new() }];
    }
    let dead = state.ground.raisable().filter(|_| state.room_in_horde() > 0);
    let mut targets: Vec<_> = (state.aliens.cells().chain(dead))
        .filter(|&at| state.map.has_sight(state.player.at, at, range))
        .collect();
    let radius = state.stat(Stat::RaisingRadius);
    let mut plan = Vec::new();
    for _ in 0..state.stat(Stat::CastTargets) {
        let Some(at) = pick_target(state, aim, &targets, |at| worth_of_bolt(state, at)) else { break };
        targets.retain(|&other| {
            other != at && (state.aliens.index_at(other).is_some() || !at.is_within(radius, other))
        });
        plan.push(bolt_at(state, at, radius));
    }
    plan
}

/// A living alien counts for more than a corpse, and an alien that aims at the player for more still.
fn worth_of_bolt(state: &State, at: Pos) -> i32 {
    let stats = &state.rules.aim;
    let threat = state.aliens.index_at(at).map_or(0, |index| {
        let alien = &state.aliens[index];
        let base = if stats.fodder.contains(&alien.kind) { stats.fodder_worth } else { stats.alien_worth };
        base + stats.attacker_worth * i32::from(marked_by(state, alien).contains(&state.player.at))
    });
    stats.rising_worth * bolt_at(state, at, state.stat(Stat::RaisingRadius)).rising.len() as i32 + threat
}

pub fn bolt_at(state: &State, at: Pos, radius: u16) -> Bolt {
    let living =
        state.aliens.index_at(at).filter(|&index| can_be_raised(state, &state.aliens[index])).map(|_| at);
    let room = state.room_in_horde().saturating_sub(living.iter().len());
    let dead = state.ground.raisable().filter(|&dead| at.is_within(radius, dead));
    Bolt { at, rising: living.into_iter().chain(dead.take(room)).collect() }
}

pub fn can_be_raised(state: &State, alien: &Alien) -> bool {
    state.rules.is_troop(alien.kind) && !state.has_shield(alien) && state.quirk(Quirk::Reaping).is_none()
}

/// Where a charge would go: to the aim, or at the thickest crowd, or ahead.
pub fn charge_target(state: &State, aim: Option<Pos>) -> Option<Pos> {
    let here = state.player.at;
    let range = state.spell(Spell::Charge).range;
    if let Some(aim) = aim {
        return here.around(range).filter(|&at| state.map.is_free(at)).min_by_key(|at| at.distance(aim));
    }
    let aliens: Vec<_> = aliens_within(state, range, here).collect();
    let ahead = || state.map.line(here, state.player.facing, state.rules.aim.blind_charge).last();
    pick_target(state, None, &aliens, |at| crowd_at(state, at)).or_else(ahead)
}

/// The cells of the zombies that a burst would explode: those under the saucer, or else those nearest to its target.
pub fn burst_plan(state: &State, aim: Option<Pos>) -> Vec<Pos> {
    let radius = state.stat(Stat::BlastRadius);
    let abducted = state.in_tractor_beam();
    if !abducted.is_empty() {
        return abducted;
    }
    let boss = state.region().boss.kind();
    let mut zombies: Vec<_> =
        state.horde.iter().filter(|zombie| zombie.kind != boss).map(|zombie| zombie.body.at).collect();
    let exposed: Vec<_> = (aliens_within(state, state.spell(Spell::Burst).range, state.player.at))
        .filter(|alien| zombies.iter().any(|&zombie| alien.is_within(radius, zombie)))
        .collect();
    let Some(target) = pick_target(state, aim, &exposed, |at| crowd_at(state, at)) else {
        return Vec::new();
    };
    // A zombie whose blast would hurt nobody is spared.
    zombies.retain(|&at| crowd_at(state, at) > 0);
    nearest(zombies, target, state.stat(Stat::BurstCount))
}

fn aliens_within(state: &State, radius: u16, at: Pos) -> impl Iterator<Item = Pos> {
    state.aliens.cells().filter(move |&alien| at.is_within(radius, alien))
}

fn crowd_at(state: &State, at: Pos) -> i32 {
    let radius = state.stat(Stat::BlastRadius);
    let near = state.aliens.iter().filter(|alien| at.is_within(radius, alien.body.at));
    near.map(|alien| if state.rules.is_troop(alien.kind) { 1 } else { state.rules.aim.quarry_worth }).sum()
}

/// The cells that an alien has marked for its blow.
pub fn marked_by(state: &State, alien: &Alien) -> Vec<Pos> {
    if alien.body.activity == Activity::Aim { cells_struck(state, alien, alien.aim) } else { Vec::new() }
}

pub fn cells_struck(state: &State, alien: &Alien, aim: Pos) -> Vec<Pos> {
    let stats = state.rules.alien(alien.kind);
    covered_by(state, stats.attack, stats.range, alien.body.at, aim)
}

/// The cells that an attack covers.
pub fn covered_by(state: &State, attack: Attack, range: u16, from: Pos, aim: Pos) -> Vec<Pos> {
    let is_free = |at: &Pos| state.map.is_free(*at);
    match attack {
        Attack::Swipe | Attack::Lift => vec![aim],
        Attack::Beam | Attack::Ram => from.ray(aim, range).take_while(is_free).collect(),
        Attack::Blast => aim.around(1).filter(is_free).collect(),
        Attack::Flame | Attack::Leap => {
            aim.around(1).filter(|at| at.distance(aim) <= 1).filter(is_free).collect()
        }
    }
}
