//! Whether a world that was read from storage can be played on.

use crate::{
    Damaged,
    necro::{Body, Pos, World},
};

/// Bounds on health or mana, and on the frames of one action, that keep the arithmetic within 16 bits. They are
/// no part of any ruleset, and lowering one would refuse saves.
const MOST_POINTS: u16 = 2000;
const LONGEST_TIME: u16 = 6000;
/// More things than this would stall the page.
const MOST_THINGS: usize = 40_000;

impl World {
    /// Passes if any ruleset could have made this world.
    pub fn check(&self) -> Result<(), Damaged> {
        let places = self.places();
        Damaged::unless(places.len() <= MOST_THINGS, "too many things")?;
        Damaged::unless(places.iter().all(|&at| self.map.is_free(at)), "a unit in a wall")?;
        Damaged::unless(self.aliens.iter().all(|alien| self.map.contains(alien.aim)), "an aim off the map")?;
        let alone = |body: &Body| {
            self.bodies().filter(|other| other.at == body.at || other.id == body.id).count() == 1
        };
        Damaged::unless(self.bodies().all(alone), "two units in one cell")?;
        let timely = |body: &Body| body.left <= body.length && body.length <= LONGEST_TIME;
        Damaged::unless(self.bodies().all(timely) && self.frame < u32::MAX / 2, "time")?;
        let zombies = self.zombies.iter().map(|zombie| zombie.health);
        let mut units = self.aliens.iter().map(|alien| alien.health).chain(zombies);
        let units_are_sound = units.all(|health| (1..=MOST_POINTS).contains(&health));
        Damaged::unless(self.health.max(self.mana) <= MOST_POINTS && units_are_sound, "health or mana")
    }

    /// Every cell that something stands or lies on.
    fn places(&self) -> Vec<Pos> {
        let mut places: Vec<_> = self.bodies().map(|body| body.at).collect();
        places.extend(self.souls.iter().map(|soul| soul.at));
        places.extend(self.bonuses.iter().map(|pickup| pickup.at));
        places.extend(self.corpses.iter().map(|corpse| corpse.at));
        places.extend(self.graves.iter().map(|grave| grave.at));
        places.extend(self.charge.map(|charge| charge.at));
        places
    }
}
