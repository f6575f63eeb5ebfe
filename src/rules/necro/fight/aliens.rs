//! How aliens wake, chase and strike.

use super::world::Frame;
use crate::necro::{
    Activity, Alien, Dir, Event, Kind, Pos, World,
    scenario::map::{Distances, FAR},
    tuning::*,
};

impl World {
    /// The cells that an alien has marked for its blow.
    pub fn marked_by(&self, alien: &Alien) -> impl Iterator<Item = Pos> {
        let range = if alien.body.activity == Activity::Aim { alien.kind.stats().range } else { 0 };
        self.map.line(alien.body.at, alien.body.facing, range)
    }

    pub(super) fn step_aliens(&mut self, frame: &mut Frame) {
        self.wake_squads(frame);
        // A shooter may kill an alien, so they are found by id.
        let free: Vec<_> = (self.aliens.iter_mut().filter(|alien| alien.awake))
            .filter_map(|alien| Some((alien.body.id, alien.body.tick()?)))
            .collect();
        if free.is_empty() {
            return;
        }
        let prey = self.to_prey(FAR);
        for (id, done) in free {
            let Some(mut alien) = self.aliens.iter().copied().find(|alien| alien.body.id == id) else {
                continue;
            };
            let was_at = alien.body.at;
            if done == Activity::Aim {
                self.strike(&alien, frame);
            }
            self.choose_activity(&mut alien, done, &prey, frame);
            if let Some(index) = self.alien_at(was_at) {
                self.aliens[index] = alien;
            }
        }
    }

    fn to_prey(&self, reach: u16) -> Distances {
        let prey: Vec<_> = self.zombies.iter().map(|zombie| zombie.body.at).chain([self.player.at]).collect();
        self.map.distances(&prey, reach)
    }

    fn wake_squads(&mut self, frame: &mut Frame) {
        if self.every(IDLE_TIME) {
            let prey = self.to_prey(WAKE_DISTANCE);
            while let Some(alien) = self.nearest_sleeper(&prey) {
                self.wake(alien.squad, frame);
            }
        }
        if self.next_alarm() == Some(0) {
            self.alarm = self.difficulty.alarm_period();
            if let Some(alien) = self.nearest_sleeper(&self.map.distances(&[self.player.at], FAR)) {
                self.wake(alien.squad, frame);
            }
            frame.events.push(Event::Alarm);
        }
    }

    fn nearest_sleeper(&self, paths: &Distances) -> Option<Alien> {
        let sleepers = self.aliens.iter().filter(|alien| !alien.awake && paths.to(alien.body.at) != FAR);
        sleepers.min_by_key(|alien| paths.to(alien.body.at)).copied()
    }

    pub(super) fn wake(&mut self, squad: u16, frame: &mut Frame) {
        for alien in self.aliens.iter_mut().filter(|alien| alien.squad == squad && !alien.awake) {
            alien.awake = true;
            alien.body.begin(Activity::Stand, 1 + frame.rng.below(STEP.into()) as u16);
            frame.events.push(Event::Woke(alien.body.at));
        }
    }

    /// The cell of the first unit in an alien's reach.
    fn first_in_reach(&self, alien: &Alien, dir: Dir) -> Option<Pos> {
        self.map.line(alien.body.at, dir, alien.kind.stats().range).find(|&at| !self.is_vacant(at))
    }

    fn choose_activity(&self, alien: &mut Alien, done: Activity, prey: &Distances, frame: &mut Frame) {
        let stats = alien.kind.stats();
        let slowness = if self.frost > 0 { 2 } else { 1 };
        let in_range = usize::from(prey.to(alien.body.at)) <= stats.range;
        let has_prey =
            |&dir: &Dir| in_range && self.first_in_reach(alien, dir).is_some_and(|at| prey.to(at) == 0);
        if done == Activity::Aim && stats.rest > 0 {
            alien.body.begin(Activity::Stand, stats.rest * slowness);
        } else if let Some(dir) = (0..4).map(|turns| alien.body.facing.turned(turns)).find(has_prey) {
            alien.body.facing = dir;
            alien.body.begin(Activity::Aim, stats.aim * slowness);
        } else if let Some(dir) = self.way(alien.body.at, prey, &mut frame.rng) {
            alien.body.walk(dir, stats.step * slowness);
        } else {
            alien.body.begin(Activity::Stand, IDLE_TIME);
        }
    }

    fn strike(&mut self, alien: &Alien, frame: &mut Frame) {
        let stats = alien.kind.stats();
        let from = alien.body.at;
        let dir = alien.body.facing;
        let end = self.first_in_reach(alien, dir).or_else(|| self.map.line(from, dir, stats.range).last());
        let Some(to) = end else { return };
        let shoots = alien.kind == Kind::Shooter;
        frame.events.push(if shoots { Event::Beam { from, to } } else { Event::Swipe(to) });
        if to == self.player.at {
            self.hurt_player(stats.damage, frame);
        } else if let Some(zombie) = self.zombie_at(to) {
            self.hurt_zombie(zombie, stats.damage, frame);
        } else if let Some(other) = self.alien_at(to).filter(|_| shoots) {
            self.kill(other, frame);
        }
    }
}
