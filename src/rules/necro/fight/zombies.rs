//! How zombies fight, follow and make way.

use std::cell::LazyCell;

use crate::necro::{
    Activity, Body, Dir, Event, Phase, Pos, Upgrade, World, Zombie,
    ruleset::Attack,
    scenario::map::{Distances, FAR},
    world::Frame,
};

/// Charging zombies stop to fight once they are this near to the place.
const CHARGE_ENDS_AT: u16 = 2;

impl World {
    pub(in crate::necro) fn step_zombies(&mut self, frame: &mut Frame) {
        self.drop_the_unheld();
        for index in (0..self.zombies.len()).rev() {
            match self.zombies[index].body.tick() {
                Some(Activity::Bite) if self.zombies[index].health > 0 => self.land_bite(index, frame),
                Some(Activity::Lifted) => {
                    frame.events.push(Event::Abducted(self.zombies.remove(index).body.at))
                }
                _ => {}
            }
        }
        let free: Vec<_> =
            (0..self.zombies.len()).filter(|&index| self.zombies[index].body.left == 0).collect();
        if free.is_empty() {
            return;
        }
        let to_rally = self.map.distances(&[self.charge.map_or(self.player.at, |charge| charge.at)], FAR);
        let to_aliens = self.to_hunted_aliens(&to_rally);
        for index in free {
            self.zombies[index].body = self.zombie_next(self.zombies[index], &to_rally, &to_aliens, frame);
        }
    }

    /// A zombie comes down when its abductor is killed, raised or stunned, or the saucer falls.
    fn drop_the_unheld(&mut self) {
        for index in 0..self.zombies.len() {
            let Body { at, activity, .. } = self.zombies[index].body;
            if activity == Activity::Lifted
                && self.phase() != Some(Phase::Abducting)
                && self.abductor_of(at).is_none()
            {
                self.zombies[index].body.begin(Activity::Stand, 1);
            }
        }
    }

    /// Paths to the aliens within the leash. They go round the zombies that are busy, so that the horde closes in from all sides.
    fn to_hunted_aliens(&self, to_rally: &Distances) -> Distances {
        let leash = self.rules.horde.leash;
        let hunted: Vec<_> =
            self.aliens.iter().map(|alien| alien.body.at).filter(|&at| to_rally.to(at) <= leash).collect();
        let busy = self.zombies.iter().filter(|zombie| zombie.body.activity == Activity::Bite);
        let avoided: Vec<_> = busy.map(|zombie| zombie.body.at).chain([self.player.at]).collect();
        self.map.distances_avoiding(&hunted, 2 * leash, &avoided)
    }

    fn zombie_next(
        &self,
        zombie: Zombie,
        to_rally: &Distances,
        to_aliens: &Distances,
        frame: &mut Frame,
    ) -> Body {
        let stats = self.rules.zombie(zombie.kind);
        let horde = &self.rules.horde;
        let mut body = zombie.body;
        let distance = to_rally.to(body.at);
        let is_charging = self.charge.is_some();
        let is_called = distance > if is_charging { CHARGE_ENDS_AT } else { horde.leash + 2 };
        let step = match distance > horde.follow_at + 1 && to_aliens.to(body.at) > 3 {
            _ if is_charging => stats.step / 2,
            true => stats.step.min(horde.hurried_step),
            false => stats.step,
        };
        let victim = LazyCell::new(|| self.victim_of(&zombie));
        let nearer = |dir: &Dir| to_rally.to(body.at.toward(*dir)) < distance;
        let way =
            match is_called.then(|| self.way(body.at, to_rally, &mut frame.rng).filter(nearer)).flatten() {
                Some(dir) => Some(dir),
                None if victim.is_some() => None,
                None if to_aliens.to(body.at) != FAR => self.way(body.at, to_aliens, &mut frame.rng),
                None if distance > horde.follow_at => self.way(body.at, to_rally, &mut frame.rng),
                None => self.way_aside(body.at),
            };
        if let Some(dir) = way {
            body.walk(dir, step);
        } else if let Some(at) = *victim {
            body.facing = body.at.dir_to(at);
            body.begin(Activity::Bite, stats.aim);
        } else {
            body.begin(Activity::Stand, self.rules.idle_time);
        }
        body
    }

    /// One that stands next to the necromancer steps away, so that he is not lost in the crowd.
    fn way_aside(&self, at: Pos) -> Option<Dir> {
        let player = self.player.at;
        let leads_away = |dir: &Dir| self.is_vacant(at.toward(*dir)) && !player.is_within(1, at.toward(*dir));
        player.dir_to(at).and_the_rest().find(leads_away).filter(|_| player.is_within(1, at))
    }

    /// The cell of the nearest alien in reach, and of those the weakest.
    fn victim_of(&self, zombie: &Zombie) -> Option<Pos> {
        let range = self.rules.zombie(zombie.kind).range;
        let from = zombie.body.at;
        let in_reach = self.aliens.iter().filter(|alien| self.map.has_sight(from, alien.body.at, range));
        in_reach
            .min_by_key(|alien| (from.apart(alien.body.at).max(2), alien.health))
            .map(|alien| alien.body.at)
    }

    /// The blow falls on whoever is in reach now.
    fn land_bite(&mut self, index: usize, frame: &mut Frame) {
        let zombie = self.zombies[index];
        let stats = self.rules.zombie(zombie.kind);
        let from = zombie.body.at;
        let Some(aim) = self.victim_of(&zombie) else { return };
        let cells = self.covered_by(stats.attack, stats.range, from, aim);
        if stats.range > 1 {
            let to = cells.last().copied().filter(|_| stats.attack == Attack::Beam).unwrap_or(aim);
            frame.events.push(Event::Shot { from, to });
        }
        let pack =
            self.zombies.iter().filter(|other| other.body.at != from && from.is_within(1, other.body.at));
        let bonus = pack.count() as u16 * self.power(Upgrade::Pack).unwrap_or(0);
        let damage = (stats.damage + bonus)
            * self.strength_of(&zombie)
            * if self.power(Upgrade::Chosen).is_some() { 2 } else { 1 };
        let mut kills = zombie.kills;
        for at in cells {
            let Some(alien) = self.alien_at(at) else { continue };
            if self.hurt_alien(alien, damage, frame) {
                kills = kills.saturating_add(1);
                if self.chances(Upgrade::Plague, &mut frame.rng) {
                    self.raise_the_dead(at, frame);
                }
            } else if stats.attack == Attack::Lift {
                self.stun(alien, self.rules.horde.stun_time);
            }
        }
        self.reward_bite(index, kills);
        self.zombies[index].body.begin(Activity::Stand, stats.rest);
    }

    /// One that has just become a veteran gains the health that goes with it.
    fn reward_bite(&mut self, index: usize, kills: u8) {
        let zombie = self.zombies[index];
        let full = self.full_health_raised(&Zombie { kills, ..zombie });
        let gain = full - self.full_health_raised(&zombie) + self.power(Upgrade::Feast).unwrap_or(0);
        self.zombies[index] = Zombie { kills, health: (zombie.health + gain).min(full), ..zombie };
    }
}
