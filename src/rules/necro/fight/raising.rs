//! Cast: what it aims at, and who gets up.

use crate::necro::{
    Activity, Alien, Body, Event, Kind, Phase, Pos, Refusal, Spell, Upgrade, World, Zombie, world::Frame,
};

/// A cast raises the dead that lie this near to its target.
const RAISING_RADIUS: u16 = 1;

/// What one bolt of a cast would do.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Bolt {
    pub at: Pos,
    /// The cell of each who would get up: the alien that it hits, then corpses, then graves.
    pub rising: Vec<Pos>,
}

impl World {
    /// The most zombies that the horde can hold.
    pub fn horde_cap(&self) -> usize {
        let growth = self.run.map_or(0, |run| u16::from(run.night) * self.rules.run.cap_growth);
        let cap = self.rules.horde.cap + growth + self.power(Upgrade::Legion).unwrap_or(0);
        usize::from(if self.power(Upgrade::Chosen).is_some() { cap / 2 } else { cap })
    }

    fn room_in_horde(&self) -> usize {
        self.horde_cap().saturating_sub(self.zombies.iter().filter(|zombie| zombie.health > 0).count())
    }

    /// A warden's shield is the upper half of its health. Under release 1's rules, that is all of it.
    pub fn has_shield(&self, alien: &Alien) -> bool {
        alien.kind == Kind::Warden && alien.health > self.full_health(alien.kind) / 2
    }

    fn can_be_raised(&self, alien: &Alien) -> bool {
        Kind::TROOPS.contains(&alien.kind) && !self.has_shield(alien)
    }

    /// The cell of each corpse and closed grave.
    pub fn the_dead(&self) -> impl Iterator<Item = Pos> {
        let graves = self.graves.iter().filter(|grave| !grave.is_open).map(|grave| grave.at);
        self.corpses.iter().map(|corpse| corpse.at).chain(graves)
    }

    fn raising_radius(&self) -> u16 {
        self.power(Upgrade::WideRaising).unwrap_or(RAISING_RADIUS)
    }

    pub(super) fn bolt_at(&self, at: Pos, radius: u16) -> Bolt {
        let living = self.alien_at(at).filter(|&index| self.can_be_raised(&self.aliens[index])).map(|_| at);
        let room = self.room_in_horde().saturating_sub(living.iter().len());
        let dead = self.the_dead().filter(|&dead| at.is_within(radius, dead));
        Bolt { at, rising: living.into_iter().chain(dead.take(room)).collect() }
    }

    /// A living alien counts for more than a corpse, and one that aims at the player for more still.
    fn worth_of_bolt(&self, at: Pos) -> i32 {
        let threat = self.alien_at(at).map_or(0, |index| {
            let alien = &self.aliens[index];
            let base = if alien.kind == Kind::Grunt || alien.kind == Kind::Skitter { 2 } else { 6 };
            base + 3 * i32::from(self.marked_by(alien).contains(&self.player.at))
        });
        10 * self.bolt_at(at, self.raising_radius()).rising.len() as i32 + threat
    }

    /// What a cast would do now. With no target in sight, there is no bolt.
    pub fn cast_plan(&self, aim: Option<Pos>) -> Vec<Bolt> {
        if self.is_of_release_1() {
            return Vec::from_iter(self.bolt_in_line());
        }
        let range = self.rules.spell(Spell::Cast).range;
        if let Some(wreck) = self
            .saucer
            .filter(|saucer| saucer.phase == Phase::Silent && self.player.at.is_within(range, saucer.at))
        {
            return vec![Bolt { at: wreck.at, rising: Vec::new() }];
        }
        let dead = self.the_dead().filter(|_| self.room_in_horde() > 0);
        let mut targets: Vec<_> = (self.aliens.iter().map(|alien| alien.body.at).chain(dead))
            .filter(|&at| self.map.has_sight(self.player.at, at, range))
            .collect();
        let radius = self.raising_radius();
        let mut plan = Vec::new();
        for _ in 0..self.power(Upgrade::Fork).unwrap_or(1) {
            let Some(at) = self.pick_target(aim, &targets, &|at| self.worth_of_bolt(at)) else { break };
            targets.retain(|&other| {
                other != at && (self.alien_at(other).is_some() || !at.is_within(radius, other))
            });
            plan.push(self.bolt_at(at, radius));
        }
        plan
    }

    pub(super) fn cast(&mut self, aim: Option<Pos>, frame: &mut Frame) -> Result<(), Refusal> {
        let plan = self.cast_plan(aim);
        let first = plan.first().ok_or(if self.room_in_horde() == 0 {
            Refusal::HordeIsFull
        } else {
            Refusal::NoTarget
        })?;
        if self.player.activity != Activity::Walk && first.at != self.player.at {
            self.player.facing = self.player.at.dir_to(first.at);
        }
        for bolt in plan {
            frame.events.push(Event::Bolt { from: self.player.at, to: bolt.at });
            if self.saucer.is_some_and(|saucer| saucer.phase == Phase::Silent && saucer.at == bolt.at) {
                self.begin_phase(Phase::Raised, frame);
            }
            self.land_bolt(bolt, frame);
        }
        Ok(())
    }

    pub(super) fn land_bolt(&mut self, bolt: Bolt, frame: &mut Frame) {
        let has_raised_the_living = self.strike_with_bolt(bolt.at, frame);
        for at in bolt.rising.into_iter().skip(has_raised_the_living.into()) {
            self.raise_the_dead(at, frame);
        }
    }

    /// Raises the alien on a cell, and says whether it did. One that cannot be raised is hurt instead.
    fn strike_with_bolt(&mut self, at: Pos, frame: &mut Frame) -> bool {
        let Some(index) = self.alien_at(at) else { return false };
        let alien = self.aliens[index];
        if !self.can_be_raised(&alien) {
            self.hurt_alien(index, self.rules.spell(Spell::Cast).power, frame);
            return false;
        }
        self.aliens.remove(index);
        self.wake(alien.squad, frame);
        // In a full horde, it takes the place of the weakest.
        if let Some(weakest) = self.weakest_zombie().filter(|_| self.room_in_horde() == 0) {
            self.zombies[weakest].health = 0;
        }
        self.enlist(alien.body, alien.kind, frame);
        true
    }

    /// Raises one corpse from a cell, or else its grave, if the horde has room.
    pub(super) fn raise_the_dead(&mut self, at: Pos, frame: &mut Frame) {
        if let Some(index) = self.corpses.iter().position(|corpse| corpse.at == at) {
            if self.raise_near(at, self.corpses[index].kind, frame) {
                self.corpses.remove(index);
            }
        } else if let Some(index) = self.graves.iter().position(|grave| grave.at == at && !grave.is_open) {
            self.graves[index].is_open = self.raise_near(at, Kind::Villager, frame);
            self.graves.retain(|grave| !(grave.is_fresh && grave.is_open));
        }
    }

    /// Says whether there was room, in the horde and on the map.
    pub(super) fn raise_near(&mut self, at: Pos, kind: Kind, frame: &mut Frame) -> bool {
        let body = if self.room_in_horde() > 0 { self.body_near(at) } else { None };
        if let Some(body) = body {
            self.enlist(body, kind, frame);
        }
        body.is_some()
    }

    pub(in crate::necro) fn enlist(&mut self, mut body: Body, kind: Kind, frame: &mut Frame) {
        body.begin(Activity::Rise, self.rules.rise_time);
        let zombie = Zombie { body, kind, health: 0, kills: 0 };
        self.zombies.push(Zombie { health: self.full_health_raised(&zombie), ..zombie });
        self.tally.raised = self.tally.raised.saturating_add(1);
        frame.events.push(Event::Raised(body.at));
    }
}
