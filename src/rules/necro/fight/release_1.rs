//! The tactics of release 1, for its saves. They are frozen: even the order in which chances are drawn must stay.
//!
//! A cast flies straight ahead, one bite kills, zombies rot, and a warden's shield covers only its front.

use crate::necro::{
    Activity, Alien, Body, Bolt, Command, Dir, Event, Kind, Pos, SECOND, Spell, World,
    scenario::map::{Distances, FAR},
    world::Frame,
};

/// What a zombie loses with each bite.
const BITE_COST: u16 = 10;
/// A zombie hunts the aliens that are this near to itself, and this near to the player.
const ZOMBIE_SIGHT: u16 = 5;
const ZOMBIE_LEASH: u16 = 7;
const FOLLOW_AT: u16 = 2;
const HARVEST_RADIUS: u16 = 2;

impl World {
    /// The cells that a cast would reach: as far as a wall, or the first alien.
    pub fn bolt_path(&self, dir: Dir) -> Vec<Pos> {
        let mut path: Vec<_> =
            self.map.line(self.player.at, dir, self.rules.spell(Spell::Cast).range).collect();
        if let Some(last) = path.iter().position(|&at| self.alien_at(at).is_some()) {
            path.truncate(last + 1);
        }
        path
    }

    /// The first alien that a cast would reach, if he turned to it.
    pub(super) fn bolt_in_line(&self) -> Option<Bolt> {
        let mut ends = self.player.facing.and_the_rest().filter_map(|dir| self.bolt_path(dir).pop());
        ends.find(|&at| self.alien_at(at).is_some()).map(|at| Bolt { at, rising: vec![at] })
    }

    fn cast_ahead(&mut self, frame: &mut Frame) {
        let to = self.bolt_path(self.player.facing).pop().unwrap_or(self.player.at);
        frame.events.push(Event::Bolt { from: self.player.at, to });
        let Some(index) = self.alien_at(to) else { return };
        let alien = self.aliens[index];
        if alien.kind == Kind::Warden && alien.body.facing == self.player.facing.turned(2) {
            frame.events.push(Event::Shielded(to));
        } else {
            self.aliens.remove(index);
            self.enlist(alien.body, Kind::Grunt, frame);
        }
        self.wake(alien.squad, frame);
    }

    /// A zombie that a harvest has burst kills every alien near it.
    pub(super) fn kill_around(&mut self, at: Pos, frame: &mut Frame) {
        frame.events.push(Event::Burst(at));
        let blast = self.map.distances(&[at], HARVEST_RADIUS);
        while let Some(index) = self.aliens.iter().position(|alien| blast.to(alien.body.at) != FAR) {
            self.kill(index, frame);
        }
    }

    pub(in crate::necro) fn step_as_release_1(&mut self, command: Option<Command>, frame: &mut Frame) {
        if self.every(SECOND) {
            for zombie in &mut self.zombies {
                zombie.health = zombie.health.saturating_sub(1);
            }
        }
        if self.player.tick() == Some(Activity::Heal) {
            self.tally.healed = true;
            self.gain_health(self.rules.spell(Spell::Heal).power, frame);
        }
        match command {
            Some(Command::Move(dir)) => self.walk(dir, frame),
            Some(Command::Turn(dir)) => self.turn(dir),
            Some(Command::Use(spell, _)) => self.stand_and_use(spell, frame),
            _ => {}
        }
        for index in 0..self.zombies.len() {
            self.step_rotting_zombie(index, frame);
        }
        self.wake_squads(frame);
        self.step_squads(frame);
        self.clear_the_fallen(frame);
    }

    /// He stands still for as long as a spell takes.
    fn stand_and_use(&mut self, spell: Spell, frame: &mut Frame) {
        if let Err(refusal) = self.allows(spell) {
            return frame.events.push(Event::Refused(refusal));
        }
        let stats = self.rules.spell(spell);
        self.mana -= stats.cost;
        self.player.begin(if spell == Spell::Heal { Activity::Heal } else { Activity::Cast }, stats.cooldown);
        if spell == Spell::Cast {
            self.cast_ahead(frame);
        }
    }

    fn step_rotting_zombie(&mut self, index: usize, frame: &mut Frame) {
        let Some(done) = self.zombies[index].body.tick() else { return };
        let body = self.zombies[index].body;
        if done == Activity::Bite
            && let Some((_, alien)) = self.alien_beside(&body)
        {
            self.kill(alien, frame);
            self.hurt_zombie(index, BITE_COST, frame);
        }
        self.zombies[index].body = self.bite_or_follow(body, frame);
    }

    /// The one ahead comes first.
    fn alien_beside(&self, body: &Body) -> Option<(Dir, usize)> {
        body.facing.and_the_rest().find_map(|dir| Some((dir, self.alien_at(body.at.toward(dir))?)))
    }

    fn bite_or_follow(&self, mut body: Body, frame: &mut Frame) -> Body {
        let stats = self.rules.zombie(Kind::Grunt);
        if let Some((dir, _)) = self.alien_beside(&body) {
            body.facing = dir;
            body.begin(Activity::Bite, stats.aim);
            return body;
        }
        let prey = self.aliens_in_sight_of(body.at);
        let (goals, reach, near_enough) =
            if prey.is_empty() { (vec![self.player.at], FAR, FOLLOW_AT) } else { (prey, ZOMBIE_SIGHT, 1) };
        let goal = self.map.distances(&goals, reach);
        match self.way(body.at, &goal, &mut frame.rng).filter(|_| goal.to(body.at) > near_enough) {
            Some(dir) => body.walk(dir, stats.step),
            None => body.begin(Activity::Stand, self.rules.idle_time),
        }
        body
    }

    fn aliens_in_sight_of(&self, at: Pos) -> Vec<Pos> {
        let mut prey: Vec<_> = self.aliens.iter().map(|alien| alien.body.at).collect();
        for (from, reach) in [(at, ZOMBIE_SIGHT), (self.player.at, ZOMBIE_LEASH)] {
            prey.retain(|alien| alien.apart(from) <= reach);
            if !prey.is_empty() {
                let paths = self.map.distances(&[from], reach);
                prey.retain(|&alien| paths.to(alien) <= reach);
            }
        }
        prey
    }

    fn step_squads(&mut self, frame: &mut Frame) {
        let free = self.tick_aliens();
        if free.is_empty() {
            return;
        }
        let prey = self.map.distances(&self.prey(), FAR);
        for (id, done) in free {
            let Some(index) = self.alien_with_id(id) else { continue };
            let mut alien = self.aliens[index];
            if done == Activity::Aim {
                self.strike_first_in_line(&alien, frame);
            }
            self.aim_ahead_or_chase(&mut alien, done, &prey, frame);
            // A shooter may have killed another alien, and so moved up the list.
            if let Some(index) = self.alien_with_id(id) {
                self.aliens[index] = alien;
            }
        }
    }

    /// The cells that an alien attacks when it faces this way.
    pub(super) fn line_ahead(&self, alien: &Alien, dir: Dir) -> impl Iterator<Item = Pos> {
        self.map.line(alien.body.at, dir, self.rules.alien(alien.kind).range)
    }

    fn first_in_line(&self, alien: &Alien, dir: Dir) -> Option<Pos> {
        self.line_ahead(alien, dir).find(|&at| !self.is_vacant(at))
    }

    fn aim_ahead_or_chase(&self, alien: &mut Alien, done: Activity, prey: &Distances, frame: &mut Frame) {
        let stats = self.rules.alien(alien.kind);
        let in_range = prey.to(alien.body.at) <= stats.range;
        let has_prey =
            |&dir: &Dir| in_range && self.first_in_line(alien, dir).is_some_and(|at| prey.to(at) == 0);
        if done == Activity::Aim && stats.rest > 0 {
            alien.body.begin(Activity::Stand, self.slowed(stats.rest));
        } else if let Some(dir) = alien.body.facing.and_the_rest().find(has_prey) {
            alien.body.facing = dir;
            alien.body.begin(Activity::Aim, self.slowed(stats.aim));
        } else if let Some(dir) = self.way(alien.body.at, prey, &mut frame.rng) {
            alien.body.walk(dir, self.slowed(stats.step));
        } else {
            alien.body.begin(Activity::Stand, self.rules.idle_time);
        }
    }

    fn strike_first_in_line(&mut self, alien: &Alien, frame: &mut Frame) {
        let damage = self.rules.alien(alien.kind).damage;
        let Body { at: from, facing, .. } = alien.body;
        let end = self.first_in_line(alien, facing).or_else(|| self.line_ahead(alien, facing).last());
        let Some(to) = end else { return };
        let shoots = alien.kind == Kind::Shooter;
        frame.events.push(if shoots { Event::Beam { from, to } } else { Event::Swipe(to) });
        if to == self.player.at {
            self.hurt_player(damage, alien.kind, frame);
        } else if let Some(zombie) = self.zombie_at(to) {
            self.hurt_zombie(zombie, damage, frame);
        } else if let Some(other) = self.alien_at(to).filter(|_| shoots) {
            self.kill(other, frame);
        }
    }
}
