//! Aliens sleep in squads, until someone comes near or an alarm sounds.

use crate::necro::{
    Activity, Alien, Event, Kind, Pos, SECOND, World,
    scenario::map::{Distances, FAR},
    world::Frame,
};

/// The members of a squad get up within this many frames of one another.
const WAKING_TIME: u32 = 20;

impl World {
    /// Frames until the nearest sleeping squad wakes, or else a beacon calls a pod, if either will happen.
    pub fn next_alarm(&self) -> Option<u16> {
        (!self.lesson && self.run.is_none() && (self.has_sleepers() || self.beacon().is_some()))
            .then_some(self.alarm)
    }

    fn beacon(&self) -> Option<Pos> {
        self.aliens.iter().find(|alien| alien.kind == Kind::Beacon).map(|alien| alien.body.at)
    }

    fn has_sleepers(&self) -> bool {
        self.aliens.iter().any(|alien| !alien.awake)
    }

    /// The cells of the player and his zombies.
    pub(super) fn prey(&self) -> Vec<Pos> {
        self.zombies.iter().map(|zombie| zombie.body.at).chain([self.player.at]).collect()
    }

    pub(super) fn wake_squads(&mut self, frame: &mut Frame) {
        if self.every(self.rules.idle_time) && self.has_sleepers() {
            let prey = self.map.distances(&self.prey(), self.rules.wake_distance);
            while let Some(alien) = self.nearest_sleeper(&prey) {
                self.wake(alien.squad, frame);
            }
        }
        if self.next_alarm() == Some(0) {
            self.alarm = self.level().alarm_period;
            if let Some(alien) = self.nearest_sleeper(&self.map.distances(&[self.player.at], FAR)) {
                self.wake(alien.squad, frame);
            } else if let Some(at) = self.beacon().filter(|_| self.aliens.len() < self.rules.run.most_aliens)
            {
                let wave = self.rules.beacon_wave;
                let minutes = (self.frame / u32::from(60 * SECOND)).min(9) as u16;
                self.send_pod(at, Kind::Shooter, wave * minutes, wave);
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
            alien.body.begin(Activity::Stand, 1 + frame.rng.below(WAKING_TIME) as u16);
            frame.events.push(Event::Woke(alien.body.at));
        }
    }
}
