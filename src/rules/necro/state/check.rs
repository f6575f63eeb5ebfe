//! Checks whether a state that was read from storage can be played on.

use super::State;
use crate::{
    Damaged,
    necro::{Body, Pos, Run},
};

/// Bounds on health or mana, and on the frames of one action, that keep the arithmetic within 16 bits. They are
/// no part of any ruleset, and lowering one would refuse saves.
pub const MOST_POINTS: u16 = 20_000;
const LONGEST_TIME: u16 = 6000;
const LAST_FRAME: u32 = u32::MAX / 2;
/// More things than this would stall the page.
const MOST_THINGS: usize = 40_000;
const MOST_STRIKES: usize = 100;
const MOST_IN_A_POD: u16 = 200;
const MOST_OFFERED: usize = 9;

impl State {
    pub(in crate::necro) fn check(&self) -> Result<(), Damaged> {
        let places = self.places();
        Damaged::unless(places.len() <= MOST_THINGS, "too many things")?;
        Damaged::unless(self.hazards.strikes.len() <= MOST_STRIKES, "too many things")?;
        Damaged::unless(places.iter().all(|&at| self.map.is_free(at)), "a unit in a wall")?;
        let aims = self.aliens.iter().map(|alien| alien.aim);
        let strikes = self.hazards.strikes.iter().map(|strike| strike.at);
        let mut overhead = aims.chain(strikes).chain(self.boss.map(|boss| boss.at));
        Damaged::unless(overhead.all(|at| self.map.contains(at)), "a place off the map")?;
        Damaged::unless(self.is_run_sound(), "run")?;
        let alone = |body: &Body| {
            self.bodies().filter(|other| other.at == body.at || other.id == body.id).count() == 1
        };
        Damaged::unless(self.bodies().all(alone), "two units in one cell")?;
        let timely = |body: &Body| body.left <= body.length && body.length <= LONGEST_TIME;
        Damaged::unless(self.bodies().all(timely) && self.frame < LAST_FRAME, "time")?;
        let zombies = self.horde.iter().map(|zombie| zombie.health);
        let mut units = self.aliens.iter().map(|alien| alien.health).chain(zombies);
        let units_are_sound = units.all(|health| (1..=MOST_POINTS).contains(&health));
        Damaged::unless(
            self.vitals.health.max(self.vitals.mana) <= MOST_POINTS && units_are_sound,
            "health or mana",
        )
    }

    fn is_run_sound(&self) -> bool {
        let nights = self.rules.run.nights.len();
        let is_in_order = |run: Run| {
            (1..=self.region().troops.len()).contains(&run.kinds.into())
                && run.clock.max(self.boss.map_or(0, |boss| boss.clock)) < LAST_FRAME
                && (usize::from(run.night) > nights) == self.is_endless()
                && (usize::from(run.night) == nights) == self.boss.is_some()
        };
        let most_rank = |upgrade| self.rules.upgrades.ranks(upgrade).len();
        self.run.is_none_or(is_in_order)
            && self.upgrades.taken().len() <= MOST_THINGS
            && self.upgrades.taken().iter().all(|&upgrade| self.upgrades.rank(upgrade) <= most_rank(upgrade))
            && self.upgrades.offer().len().max(self.course.offer.len()) <= MOST_OFFERED
            && (self.course.offer.is_empty() || self.upgrades.offer().is_empty())
            && self.course.extra_health <= MOST_POINTS / 2
            && self.upgrades.offer().iter().all(|&upgrade| self.upgrades.rank(upgrade) < most_rank(upgrade))
            && self.aliens.pods().iter().all(|pod| pod.count.max(pod.grunts) <= MOST_IN_A_POD)
    }

    /// Every cell that something stands or lies on.
    fn places(&self) -> Vec<Pos> {
        let mut places: Vec<_> = self.bodies().map(|body| body.at).collect();
        places.extend(self.ground.souls.iter().map(|soul| soul.at));
        places.extend(self.ground.bonuses.iter().map(|pickup| pickup.at));
        places.extend(self.ground.corpses.iter().map(|corpse| corpse.at));
        places.extend(self.ground.graves.iter().map(|grave| grave.at));
        places.extend(self.ground.poison.iter().map(|poison| poison.at));
        places.extend(self.ground.mire.iter().map(|pool| pool.at));
        places.extend(&self.ground.lanterns);
        places.extend(self.aliens.pods().iter().map(|pod| pod.at));
        places.extend(self.crypt.map(|crypt| crypt.at));
        places.extend(self.horde.charge().map(|charge| charge.at));
        places
    }
}
