//! How zombies fight and follow.

use super::world::Frame;
use crate::necro::{Activity, Body, Dir, Pos, World, scenario::map::FAR, tuning::*};

impl World {
    pub(super) fn step_zombies(&mut self, frame: &mut Frame) {
        for index in 0..self.zombies.len() {
            let Some(done) = self.zombies[index].body.tick() else { continue };
            let body = self.zombies[index].body;
            if done == Activity::Bite
                && let Some((_, alien)) = self.alien_beside(&body)
            {
                self.kill(alien, frame);
                self.hurt_zombie(index, BITE_COST, frame);
            }
            self.zombies[index].body = self.zombie_next(body, frame);
        }
    }

    /// The one ahead comes first.
    fn alien_beside(&self, body: &Body) -> Option<(Dir, usize)> {
        let mut around = (0..4).map(|turns| body.facing.turned(turns));
        around.find_map(|dir| Some((dir, self.alien_at(body.at.toward(dir))?)))
    }

    fn zombie_next(&self, mut body: Body, frame: &mut Frame) -> Body {
        if let Some((dir, _)) = self.alien_beside(&body) {
            body.facing = dir;
            body.begin(Activity::Bite, BITE_TIME);
            return body;
        }
        let prey = self.prey_of(body.at);
        let (goals, reach, near_enough) =
            if prey.is_empty() { (vec![self.player.at], FAR, FOLLOW_AT) } else { (prey, ZOMBIE_SIGHT, 1) };
        let goal = self.map.distances(&goals, reach);
        match self.way(body.at, &goal, &mut frame.rng).filter(|_| goal.to(body.at) > near_enough) {
            Some(dir) => body.walk(dir, ZOMBIE_STEP),
            None => body.begin(Activity::Stand, IDLE_TIME),
        }
        body
    }

    /// The aliens that are near both this cell and the necromancer.
    fn prey_of(&self, at: Pos) -> Vec<Pos> {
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
}
