//! How aliens chase and strike.

use crate::necro::{Activity, Alien, Pos, World};

impl World {
    /// The cells that an alien has marked for its blow.
    pub fn marked_by(&self, alien: &Alien) -> Vec<Pos> {
        if alien.body.activity != Activity::Aim {
            return Vec::new();
        }
        self.line_ahead(alien, alien.body.facing).collect()
    }

    /// Counts one frame down for each alien that is awake. Gives the id of each that is now free, and what it did.
    pub(super) fn tick_aliens(&mut self) -> Vec<(u16, Activity)> {
        let awake = self.aliens.iter_mut().filter(|alien| alien.awake);
        awake.filter_map(|alien| Some((alien.body.id, alien.body.tick()?))).collect()
    }

    /// How long something takes an alien, which is twice as long in a frost.
    pub(super) fn slowed(&self, time: u16) -> u16 {
        if self.frost > 0 { 2 * time } else { time }
    }
}
