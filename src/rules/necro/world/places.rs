//! Who is where, and which way leads on.

use crate::{
    necro::{
        Body, Dir, Pos, World,
        scenario::map::{Distances, FAR},
    },
    rng::Rng,
};

/// How many cells the player sees across and down.
pub const VIEW_COLUMNS: u16 = 20;
pub const VIEW_ROWS: u16 = 15;

/// A unit that appears where there is no room takes a cell this near by path, or does not appear.
const ROOM_TO_APPEAR: u16 = 5;

impl World {
    pub fn alien_at(&self, at: Pos) -> Option<usize> {
        self.aliens.iter().position(|alien| alien.body.at == at)
    }

    pub(in crate::necro) fn alien_with_id(&self, id: u16) -> Option<usize> {
        self.aliens.iter().position(|alien| alien.body.id == id)
    }

    pub fn zombie_at(&self, at: Pos) -> Option<usize> {
        self.zombies.iter().position(|zombie| zombie.body.at == at)
    }

    pub fn bodies(&self) -> impl Iterator<Item = &Body> {
        let zombies = self.zombies.iter().map(|zombie| &zombie.body);
        self.aliens.iter().map(|alien| &alien.body).chain(zombies).chain([&self.player])
    }

    pub fn is_in_view(&self, at: Pos) -> bool {
        at.x.abs_diff(self.player.at.x) < VIEW_COLUMNS / 2 && at.y.abs_diff(self.player.at.y) <= VIEW_ROWS / 2
    }

    /// Whether the player can step onto a cell. A zombie there makes way.
    pub fn is_passable(&self, at: Pos) -> bool {
        self.map.is_free(at) && self.alien_at(at).is_none() && self.crypt.is_none_or(|crypt| crypt.at != at)
    }

    pub(in crate::necro) fn is_vacant(&self, at: Pos) -> bool {
        self.is_passable(at) && at != self.player.at && self.zombie_at(at).is_none()
    }

    /// A body with an unused id, on the vacant cell that is nearest to `at`.
    pub(in crate::necro) fn body_near(&mut self, at: Pos) -> Option<Body> {
        let paths = self.map.distances(&[at], ROOM_TO_APPEAR);
        let room = at.around(ROOM_TO_APPEAR).filter(|&cell| self.is_vacant(cell) && paths.to(cell) != FAR);
        let place = room.min_by_key(|&cell| paths.to(cell))?;
        self.last_id = self.last_id.wrapping_add(1);
        while self.bodies().any(|body| body.id == self.last_id) {
            self.last_id = self.last_id.wrapping_add(1);
        }
        Some(Body::new(self.last_id, place, Dir::Down))
    }

    /// A vacant step from `at` that comes nearer to a goal. A blocked unit now and then steps aside.
    pub(in crate::necro) fn way(&self, at: Pos, goal: &Distances, rng: &mut Rng) -> Option<Dir> {
        let first = Dir::Up.turned(rng.below(4));
        let open = first.and_the_rest().filter(|&dir| self.is_vacant(at.toward(dir)));
        open.min_by_key(|&dir| goal.to(at.toward(dir)))
            .filter(|&dir| goal.to(at.toward(dir)) < goal.to(at) || rng.percent(10))
    }
}
