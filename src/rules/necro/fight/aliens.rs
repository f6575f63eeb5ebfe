//! How aliens chase, mark and strike.

use std::cell::OnceCell;

use super::{
    damage::{hurt_alien, hurt_defender},
    places::{end_of_lunge, step_toward},
    squads::{prey, wake_squads},
    targets::{cells_struck, marked_by},
};
use crate::necro::{
    Activity, Alien, Dir, Event, Kind, Pos, Quirk, State, Upgrade,
    frame::Frame,
    grid::{Distances, FAR},
    ruleset::Attack,
};

/// The paths that the aliens of one frame follow. Each is found when it is first needed.
#[derive(Default)]
struct Paths {
    player: OnceCell<Distances>,
    prey: OnceCell<Distances>,
    corpses: OnceCell<Distances>,
    crypt: OnceCell<Distances>,
}

pub fn step_aliens(state: &mut State, frame: &mut Frame) {
    wake_squads(state, frame);
    let paths = Paths::default();
    for (id, done) in state.aliens.tick_bodies() {
        let Some(index) = state.aliens.index_of(id) else { continue };
        let alien = state.aliens[index];
        if alien.kind.is_machine() {
            continue;
        } else if done == Activity::Aim {
            let rest = state.aliens.slowed(state.rules.alien(alien.kind).rest);
            state.aliens[index].body.begin(Activity::Stand, rest);
            strike(state, &alien, frame);
        } else if let Some(aim) = choose_aim(state, &alien) {
            take_aim(state, index, aim, frame);
        } else {
            chase(state, index, &paths, frame);
        }
    }
}

fn take_aim(state: &mut State, index: usize, aim: Pos, frame: &mut Frame) {
    let stats = state.rules.alien(state.aliens[index].kind);
    let lifted = state.horde.index_at(aim).filter(|_| stats.attack == Attack::Lift);
    let time =
        state.aliens.slowed(if lifted.is_some() { state.rules.aliens.abduction_time } else { stats.aim });
    if let Some(zombie) = lifted {
        state.horde[zombie].body.begin(Activity::Lifted, time);
        frame.events.push(Event::Lifted(aim));
    }
    let alien = &mut state.aliens[index];
    alien.aim = aim;
    alien.body.facing = alien.body.at.dir_to(aim);
    alien.body.begin(Activity::Aim, time);
}

/// The cells that a kind of alien would like to strike, the most wanted first.
fn wanted_by(state: &State, kind: Kind) -> impl Iterator<Item = Pos> {
    let corpses = state.ground.corpses.iter().filter(move |_| kind == Kind::Cleaner).map(|corpse| corpse.at);
    let zombies = (state.horde.iter())
        .filter(move |zombie| kind != Kind::Skitter && zombie.body.activity != Activity::Lifted)
        .map(|zombie| zombie.body.at);
    let crypt = state.crypt.filter(|_| kind != Kind::Skitter).map(|crypt| crypt.at);
    let player = Some(state.player.at);
    let (first, last) = if kind == Kind::Abductor { (None, player) } else { (player, None) };
    corpses.chain(first).chain(crypt).chain(zombies).chain(last)
}

fn choose_aim(state: &State, alien: &Alien) -> Option<Pos> {
    let stats = state.rules.alien(alien.kind);
    let from = alien.body.at;
    // A shell flies over walls, and seeks the thickest clump.
    let is_lobbed = stats.attack == Attack::Blast;
    let is_in_reach = |at: Pos| {
        at != from
            && if is_lobbed {
                from.is_within(stats.range, at)
            } else {
                state.map.has_sight(from, at, stats.range)
            }
    };
    let is_fair =
        |at: Pos| !cells_struck(state, alien, at).contains(&state.player.at) || has_room_for_attacker(state);
    let mut aims = wanted_by(state, alien.kind).filter(|&at| is_in_reach(at) && is_fair(at));
    let clump = |aim: Pos| {
        let zombies = state.horde.iter().filter(|zombie| aim.is_within(1, zombie.body.at)).count();
        zombies + state.rules.aliens.player_worth * usize::from(aim.is_within(1, state.player.at))
    };
    if is_lobbed { aims.max_by_key(|&aim| clump(aim)) } else { aims.next() }
}

fn has_room_for_attacker(state: &State) -> bool {
    let attackers = state.aliens.iter().filter(|alien| marked_by(state, alien).contains(&state.player.at));
    attackers.count() < state.rules.difficulty(state.difficulty).attackers.into()
}

fn chase(state: &mut State, index: usize, paths: &Paths, frame: &mut Frame) {
    let Alien { body, kind, .. } = state.aliens[index];
    let goal = goal_of(state, &state.aliens[index], paths);
    let speed = 100 + state.quirk(Quirk::SwiftAliens).unwrap_or(0);
    let step = state.aliens.slowed(state.rules.alien(kind).step * 100 / speed);
    // A skitter runs between a zombie's legs.
    let is_past_a_zombie = |dir: &Dir| {
        let to = body.at.toward(*dir);
        let stands = |zombie: usize| state.horde[zombie].body.activity != Activity::Lifted;
        kind == Kind::Skitter
            && goal.to(to) < goal.to(body.at)
            && state.horde.index_at(to).is_some_and(stands)
    };
    let way = step_toward(state, body.at, goal, &mut frame.rng)
        .or_else(|| body.facing.clockwise().find(is_past_a_zombie));
    let Some(dir) = way else {
        return state.aliens[index].body.begin(Activity::Stand, state.rules.idle_time);
    };
    let step = state.ground.step_time(body.at.toward(dir), step);
    if let Some(zombie) = state.horde.index_at(body.at.toward(dir)) {
        state.horde[zombie].body.glide(body.at, step);
    }
    state.aliens[index].body.walk(dir, step);
}

fn goal_of<'a>(state: &State, alien: &Alien, paths: &'a Paths) -> &'a Distances {
    let to_player = || paths.player.get_or_init(|| state.map.distances(&[state.player.at], FAR));
    let to_corpses = || {
        let corpses: Vec<_> = state.ground.corpses.iter().map(|corpse| corpse.at).collect();
        state.map.distances(&corpses, state.rules.aliens.cleaner_sight)
    };
    let leads_on = |goal: &&Distances| (1..FAR).contains(&goal.to(alien.body.at));
    let preferred = match alien.kind {
        Kind::Skitter => Some(to_player()),
        Kind::Cleaner => Some(paths.corpses.get_or_init(to_corpses)),
        // Half of the other aliens go straight for the crypt.
        _ => (state.crypt.filter(|_| alien.body.id.is_multiple_of(2)))
            .map(|crypt| paths.crypt.get_or_init(|| state.map.distances(&[crypt.at], FAR))),
    };
    (preferred.filter(leads_on))
        .or_else(|| Some(paths.prey.get_or_init(|| paths_to_prey(state))).filter(leads_on))
        .unwrap_or_else(to_player)
}

/// Paths to the player or a zombie that go round the aliens who are striking.
fn paths_to_prey(state: &State) -> Distances {
    let busy = state.aliens.iter().filter(|alien| alien.body.activity == Activity::Aim);
    state.map.distances_avoiding(&prey(state), FAR, &busy.map(|alien| alien.body.at).collect::<Vec<_>>())
}

/// The place in a beam's cells of the first raised warden who reflects it.
fn first_mirror(state: &State, cells: &[Pos]) -> Option<usize> {
    state.power(Upgrade::Mirrors)?;
    cells
        .iter()
        .position(|&at| state.horde.index_at(at).is_some_and(|index| state.horde[index].kind == Kind::Warden))
}

fn strike(state: &mut State, alien: &Alien, frame: &mut Frame) {
    let stats = state.rules.alien(alien.kind);
    let from = alien.body.at;
    let mut cells = cells_struck(state, alien, alien.aim);
    match stats.attack {
        Attack::Swipe | Attack::Lift | Attack::Leap | Attack::Ram => {
            frame.events.push(Event::Swipe(alien.aim))
        }
        Attack::Beam => {
            let mirror = first_mirror(state, &cells);
            let end = mirror.map(|place| cells[place]).or(cells.last().copied());
            frame.events.extend(end.map(|to| Event::Beam { from, to }));
            if let (Some(place), Some(shooter)) = (mirror, state.aliens.index_at(from)) {
                frame.events.push(Event::Shot { from: cells[place], to: from });
                hurt_alien(state, shooter, state.power(Upgrade::Mirrors).unwrap_or(0), frame);
                cells.truncate(place);
            }
        }
        Attack::Blast => frame.events.push(Event::Shelled(alien.aim)),
        Attack::Flame => {
            frame.events.push(Event::Flamed(alien.aim));
            state.ground.corpses.retain(|corpse| !cells.contains(&corpse.at));
        }
    }
    let damage = state.alien_damage(alien.kind);
    for &at in &cells {
        hurt_defender(state, at, damage, alien.kind, frame);
    }
    if let Some((to, index)) = end_of_lunge(state, stats.attack, &cells).zip(state.aliens.index_at(from)) {
        state.aliens[index].body.glide(to, state.rules.aliens.lunge_time);
    }
    if let Some(thorns) = state.power(Upgrade::Thorns).filter(|_| stats.attack == Attack::Swipe)
        && state.horde.index_at(alien.aim).is_some()
        && let Some(index) = state.aliens.index_at(from)
    {
        hurt_alien(state, index, thorns, frame);
    }
}
