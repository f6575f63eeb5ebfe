//! The tactics of the first ruleset, for its saves. They are frozen: even the order in which chances are drawn
//! must stay.
//!
//! A cast flies straight ahead, one bite kills, zombies rot, and a warden's shield covers only its front.

use super::Tactics;
use crate::necro::{
    Activity, Alien, Body, Bolt, Command, Dir, Event, Kind, Pos, Refusal, SECOND, Scenario, Spell, State,
    fight::{
        damage::{hurt_player, hurt_zombie, kill},
        explosions::clear_the_fallen,
        places::step_toward,
        player::{gain_health, pass_time, recover, turn, walk},
        raising::enlist,
        squads::{prey, wake, wake_squads},
    },
    frame::Frame,
    grid::{Distances, FAR},
};

#[derive(Debug)]
pub struct FirstTactics;

impl Tactics for FirstTactics {
    fn open(&self, _: &mut State, _: &Scenario) {}

    fn begin_frame(&self, state: &mut State, frame: &mut Frame) {
        recover(state);
        pass_time(state);
        if state.every(SECOND) {
            for zombie in state.horde.iter_mut() {
                zombie.health = zombie.health.saturating_sub(1);
            }
        }
        if state.player.tick() == Some(Activity::Heal) {
            state.tally.healed = true;
            gain_health(state, state.rules.spell(Spell::Heal).power, frame);
        }
    }

    fn obey(&self, state: &mut State, command: Command, frame: &mut Frame) -> Result<(), Refusal> {
        match command {
            Command::Move(dir) => walk(state, dir, frame),
            Command::Turn(dir) => turn(state, dir),
            Command::Use(spell, _) => stand_and_use(state, spell, frame)?,
            Command::Choose(_) => return Err(Refusal::NotOffered),
        }
        Ok(())
    }

    fn finish_frame(&self, state: &mut State, frame: &mut Frame) {
        for blast in std::mem::take(&mut frame.blasts) {
            kill_around(state, blast.at, frame);
        }
        for index in 0..state.horde.len() {
            step_rotting_zombie(state, index, frame);
        }
        wake_squads(state, frame);
        step_squads(state, frame);
        clear_the_fallen(state, frame);
    }

    fn can_play(&self, state: &State) -> bool {
        let State { ground, upgrades, aliens, .. } = state;
        let lists = [
            ground.corpses.len(),
            ground.poison.len(),
            aliens.pods().len(),
            upgrades.taken().len(),
            upgrades.offer().len(),
        ];
        let singles = [
            state.run.is_some(),
            state.boss.is_some(),
            state.crypt.is_some(),
            state.horde.charge().is_some(),
        ];
        let has_own_spells =
            state.spells.known().iter().all(|known| matches!(known.spell, Spell::Cast | Spell::Heal));
        lists == [0; 5] && singles == [false; 4] && has_own_spells
    }

    fn has_spell(&self, state: &State, spell: Spell, aim: Option<Pos>) -> bool {
        aim.is_none() && state.spells.knows(spell)
    }

    fn casts_standing(&self) -> bool {
        true
    }

    /// A bolt flies straight ahead, so the necromancer first turns to an alien.
    fn command_for(&self, state: &State, spell: Spell, _: Option<Pos>) -> Option<Command> {
        let target = bolt_in_line(state).filter(|_| spell == Spell::Cast);
        match target.map(|bolt| state.player.at.dir_to(bolt.at)) {
            Some(dir) if dir != state.player.facing => Some(Command::Turn(dir)),
            _ => state.spells.knows(spell).then_some(Command::Use(spell, None)),
        }
    }

    fn cast_plan(&self, state: &State, _: Option<Pos>) -> Vec<Bolt> {
        Vec::from_iter(bolt_in_line(state))
    }

    fn marked_by(&self, state: &State, alien: &Alien) -> Vec<Pos> {
        line_ahead(state, alien, alien.body.facing).filter(|_| alien.body.activity == Activity::Aim).collect()
    }
}

/// The cells that a cast would reach: as far as a wall, or the first alien.
fn bolt_path(state: &State, dir: Dir) -> Vec<Pos> {
    let mut path: Vec<_> =
        state.map.line(state.player.at, dir, state.rules.spell(Spell::Cast).range).collect();
    if let Some(last) = path.iter().position(|&at| state.aliens.index_at(at).is_some()) {
        path.truncate(last + 1);
    }
    path
}

/// The first alien that a cast would reach, if the necromancer turned to it.
fn bolt_in_line(state: &State) -> Option<Bolt> {
    let mut ends = state.player.facing.clockwise().filter_map(|dir| bolt_path(state, dir).pop());
    ends.find(|&at| state.aliens.index_at(at).is_some()).map(|at| Bolt { at, rising: vec![at] })
}

fn cast_ahead(state: &mut State, frame: &mut Frame) {
    let to = bolt_path(state, state.player.facing).pop().unwrap_or(state.player.at);
    frame.events.push(Event::Bolt { from: state.player.at, to });
    let Some(index) = state.aliens.index_at(to) else { return };
    let alien = state.aliens[index];
    if alien.kind == Kind::Warden && alien.body.facing == state.player.facing.turned(2) {
        frame.events.push(Event::Shielded(to));
    } else {
        state.aliens.remove(index);
        enlist(state, alien.body, Kind::Grunt, frame);
    }
    wake(state, alien.squad, frame);
}

/// A zombie that a harvest has burst kills every alien near it.
fn kill_around(state: &mut State, at: Pos, frame: &mut Frame) {
    frame.events.push(Event::Burst(at));
    let blast = state.map.distances(&[at], state.rules.horde.blast_radius);
    while let Some(index) = state.aliens.iter().position(|alien| blast.to(alien.body.at) != FAR) {
        kill(state, index, frame);
    }
}

/// The necromancer stands still for as long as a spell takes.
fn stand_and_use(state: &mut State, spell: Spell, frame: &mut Frame) -> Result<(), Refusal> {
    state.allows(spell)?;
    let stats = state.rules.spell(spell);
    state.vitals.mana -= stats.cost;
    state.player.begin(if spell == Spell::Heal { Activity::Heal } else { Activity::Cast }, stats.cooldown);
    if spell == Spell::Cast {
        cast_ahead(state, frame);
    }
    Ok(())
}

fn step_rotting_zombie(state: &mut State, index: usize, frame: &mut Frame) {
    let Some(done) = state.horde[index].body.tick() else { return };
    let body = state.horde[index].body;
    if done == Activity::Bite
        && let Some((_, alien)) = alien_beside(state, &body)
    {
        kill(state, alien, frame);
        hurt_zombie(state, index, state.rules.horde.bite_cost, frame);
    }
    state.horde[index].body = bite_or_follow(state, body, frame);
}

/// An alien next to a unit. The alien ahead comes first.
fn alien_beside(state: &State, body: &Body) -> Option<(Dir, usize)> {
    body.facing.clockwise().find_map(|dir| Some((dir, state.aliens.index_at(body.at.toward(dir))?)))
}

fn bite_or_follow(state: &State, mut body: Body, frame: &mut Frame) -> Body {
    let stats = state.rules.zombie(Kind::Grunt);
    if let Some((dir, _)) = alien_beside(state, &body) {
        body.facing = dir;
        body.begin(Activity::Bite, stats.aim);
        return body;
    }
    let horde = &state.rules.horde;
    let prey = aliens_in_sight_of(state, body.at);
    let (goals, reach, near_enough) =
        if prey.is_empty() { (vec![state.player.at], FAR, horde.follow_at) } else { (prey, horde.sight, 1) };
    let goal = state.map.distances(&goals, reach);
    match step_toward(state, body.at, &goal, &mut frame.rng).filter(|_| goal.to(body.at) > near_enough) {
        Some(dir) => body.walk(dir, stats.step),
        None => body.begin(Activity::Stand, state.rules.idle_time),
    }
    body
}

fn aliens_in_sight_of(state: &State, at: Pos) -> Vec<Pos> {
    let horde = &state.rules.horde;
    let mut prey: Vec<_> = state.aliens.cells().collect();
    for (from, reach) in [(at, horde.sight), (state.player.at, horde.leash)] {
        prey.retain(|alien| alien.distance(from) <= reach);
        if !prey.is_empty() {
            let paths = state.map.distances(&[from], reach);
            prey.retain(|&alien| paths.to(alien) <= reach);
        }
    }
    prey
}

fn step_squads(state: &mut State, frame: &mut Frame) {
    let free = state.aliens.tick_bodies();
    if free.is_empty() {
        return;
    }
    let prey = state.map.distances(&prey(state), FAR);
    for (id, done) in free {
        let Some(index) = state.aliens.index_of(id) else { continue };
        let mut alien = state.aliens[index];
        if done == Activity::Aim {
            strike_first_in_line(state, &alien, frame);
        }
        aim_ahead_or_chase(state, &mut alien, done, &prey, frame);
        // A shooter may have killed another alien, and so moved up the list.
        if let Some(index) = state.aliens.index_of(id) {
            state.aliens[index] = alien;
        }
    }
}

/// The cells that an alien attacks when it faces this way.
fn line_ahead<'a>(state: &'a State, alien: &Alien, dir: Dir) -> impl Iterator<Item = Pos> + use<'a> {
    state.map.line(alien.body.at, dir, state.rules.alien(alien.kind).range)
}

fn first_in_line(state: &State, alien: &Alien, dir: Dir) -> Option<Pos> {
    line_ahead(state, alien, dir).find(|&at| !state.is_vacant(at))
}

fn aim_ahead_or_chase(state: &State, alien: &mut Alien, done: Activity, prey: &Distances, frame: &mut Frame) {
    let stats = state.rules.alien(alien.kind);
    let in_range = prey.to(alien.body.at) <= stats.range;
    let has_prey =
        |&dir: &Dir| in_range && first_in_line(state, alien, dir).is_some_and(|at| prey.to(at) == 0);
    if done == Activity::Aim && stats.rest > 0 {
        alien.body.begin(Activity::Stand, state.aliens.slowed(stats.rest));
    } else if let Some(dir) = alien.body.facing.clockwise().find(has_prey) {
        alien.body.facing = dir;
        alien.body.begin(Activity::Aim, state.aliens.slowed(stats.aim));
    } else if let Some(dir) = step_toward(state, alien.body.at, prey, &mut frame.rng) {
        alien.body.walk(dir, state.aliens.slowed(stats.step));
    } else {
        alien.body.begin(Activity::Stand, state.rules.idle_time);
    }
}

fn strike_first_in_line(state: &mut State, alien: &Alien, frame: &mut Frame) {
    let damage = state.rules.alien(alien.kind).damage;
    let Body { at: from, facing, .. } = alien.body;
    let end = first_in_line(state, alien, facing).or_else(|| line_ahead(state, alien, facing).last());
    let Some(to) = end else { return };
    let shoots = alien.kind == Kind::Shooter;
    frame.events.push(if shoots { Event::Beam { from, to } } else { Event::Swipe(to) });
    if to == state.player.at {
        hurt_player(state, damage, alien.kind, frame);
    } else if let Some(zombie) = state.horde.index_at(to) {
        hurt_zombie(state, zombie, damage, frame);
    } else if let Some(other) = state.aliens.index_at(to).filter(|_| shoots) {
        kill(state, other, frame);
    }
}
