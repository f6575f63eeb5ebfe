//! Blows, deaths and explosions.

use crate::necro::{
    Activity, Body, Corpse, Event, Kind, Pos, Soul, Upgrade, World, Zombie,
    ruleset::Attack,
    world::{Blast, Frame},
};

impl World {
    /// The aliens of a run grow stronger night by night.
    pub fn full_health(&self, kind: Kind) -> u16 {
        percent(
            self.rules.alien(kind).health,
            self.night().map_or(100, |night| percent(night.health_percent, self.level().health_percent)),
        )
    }

    pub(super) fn damage_of(&self, kind: Kind) -> u16 {
        percent(self.rules.alien(kind).damage, self.night().map_or(100, |night| night.damage_percent))
    }

    pub fn full_health_raised(&self, zombie: &Zombie) -> u16 {
        let chosen = self.power(Upgrade::Chosen).unwrap_or(1);
        self.rules.zombie(zombie.kind).health * chosen * self.strength_of(zombie)
    }

    /// A veteran has twice the health and twice the bite.
    pub fn strength_of(&self, zombie: &Zombie) -> u16 {
        if self.power(Upgrade::Veterans).is_some_and(|kills| kills <= zombie.kills.into()) { 2 } else { 1 }
    }

    /// Of those that still stand.
    pub(super) fn weakest_zombie(&self) -> Option<usize> {
        let stands = |&index: &usize| self.zombies[index].health > 0 || self.is_of_release_1();
        (0..self.zombies.len()).filter(stands).min_by_key(|&index| self.zombies[index].health)
    }

    /// The cells that an attack covers.
    pub(super) fn covered_by(&self, attack: Attack, range: u16, from: Pos, aim: Pos) -> Vec<Pos> {
        let is_free = |at: &Pos| self.map.is_free(*at);
        match attack {
            Attack::Swipe | Attack::Lift => vec![aim],
            Attack::Beam => from.ray(aim, range).take_while(is_free).collect(),
            Attack::Blast => aim.around(1).filter(is_free).collect(),
            Attack::Flame => aim.around(1).filter(|at| at.apart(aim) <= 1).filter(is_free).collect(),
        }
    }

    pub(in crate::necro) fn hurt_player(&mut self, blow: u16, by: Kind, frame: &mut Frame) {
        if self.unhurt > 0 || self.health == 0 {
            return;
        }
        let damage = percent(blow, self.level().damage_percent);
        self.health = self.health.saturating_sub(damage);
        self.killer = self.killer.or((self.health == 0).then_some(by));
        self.unhurt = self.rules.player.grace;
        frame.events.push(Event::PlayerHurt(damage));
    }

    pub(super) fn hurt_zombie(&mut self, index: usize, damage: u16, frame: &mut Frame) {
        let zombie = &mut self.zombies[index];
        zombie.health = zombie.health.saturating_sub(damage);
        frame.events.push(Event::ZombieHurt(zombie.body.at, damage));
    }

    /// An alien's blow falls on whoever of the player's side is on a cell.
    pub(in crate::necro) fn hurt_defender(&mut self, at: Pos, blow: u16, by: Kind, frame: &mut Frame) {
        let damage = percent(blow, self.level().damage_percent);
        if at == self.player.at {
            self.hurt_player(blow, by, frame);
        } else if let Some(index) = self.zombie_at(at) {
            self.hurt_zombie(index, damage, frame);
        } else if let Some(crypt) = self.crypt.as_mut().filter(|crypt| crypt.at == at && crypt.health > 0) {
            crypt.health = crypt.health.saturating_sub(damage);
            self.killer = self.killer.or((crypt.health == 0).then_some(by));
            frame.events.push(Event::CryptHurt(at, damage));
        }
    }

    /// Says whether it has died.
    pub(in crate::necro) fn hurt_alien(&mut self, index: usize, damage: u16, frame: &mut Frame) -> bool {
        let before = self.aliens[index];
        self.wake(before.squad, frame);
        self.aliens[index].health = before.health.saturating_sub(damage);
        frame.events.push(Event::AlienHurt(before.body.at, damage));
        if self.has_shield(&before) && !self.has_shield(&self.aliens[index]) {
            frame.events.push(Event::ShieldBroken(before.body.at));
        }
        let dies = damage >= before.health;
        if dies {
            self.tally.kills = self.tally.kills.saturating_add(1);
            self.kill(index, frame);
        } else if before.kind == Kind::Captain {
            self.let_captain_flee(index, before.health, frame);
        }
        dies
    }

    /// Hurts every alien within a radius.
    pub(in crate::necro) fn hurt_aliens_around(
        &mut self,
        at: Pos,
        radius: u16,
        damage: u16,
        frame: &mut Frame,
    ) {
        for index in (0..self.aliens.len()).rev() {
            if at.is_within(radius, self.aliens[index].body.at) {
                self.hurt_alien(index, damage, frame);
            }
        }
    }

    /// It breaks off whatever the alien was about to do.
    pub(super) fn stun(&mut self, index: usize, time: u16) {
        self.aliens[index].body.begin(Activity::Stunned, time);
    }

    /// An alien that is killed, not raised, leaves a soul and a corpse.
    pub(in crate::necro) fn kill(&mut self, index: usize, frame: &mut Frame) {
        let alien = self.aliens.remove(index);
        let at = alien.body.at;
        self.souls.push(Soul { at, left: self.rules.souls.time });
        if self.rules.corpse_time > 0 && !alien.kind.is_machine() {
            self.corpses.push(Corpse { at, kind: alien.kind, left: self.rules.corpse_time });
        }
        self.tally.killed = true;
        frame.events.push(Event::Killed(at, alien.kind));
    }

    /// Ends a frame: zombies without health crumble, and the explosions go off.
    pub(in crate::necro) fn clear_the_fallen(&mut self, frame: &mut Frame) {
        while let Some(index) = self.zombies.iter().position(|zombie| zombie.health == 0) {
            let Zombie { body: Body { at, .. }, kind, .. } = self.zombies.remove(index);
            frame.events.push(Event::Crumbled(at));
            frame.blasts.extend(self.power(Upgrade::Volatile).map(|damage| Blast { at, damage }));
            if kind != Kind::Crawler && self.chances(Upgrade::Crawlers, &mut frame.rng) {
                self.raise_near(at, Kind::Crawler, frame);
            }
        }
        while let Some(blast) = frame.blasts.pop() {
            self.explode(blast, frame);
        }
    }

    /// It sets off only the corpses that lay there before it, so that those whom it kills can be raised.
    fn explode(&mut self, Blast { at, damage }: Blast, frame: &mut Frame) {
        let radius = self.rules.horde.blast_radius;
        if let Some(damage) = self.power(Upgrade::Chain) {
            let is_near =
                |corpse: &mut Corpse| at.is_within(radius, corpse.at) && corpse.left < self.rules.corpse_time;
            frame
                .blasts
                .extend(self.corpses.extract_if(.., is_near).map(|corpse| Blast { at: corpse.at, damage }));
        }
        frame.events.push(Event::Burst(at));
        self.hurt_aliens_around(
            at,
            radius,
            percent(damage, 100 + self.power(Upgrade::Powder).unwrap_or(0)),
            frame,
        );
    }
}

fn percent(amount: u16, share: u16) -> u16 {
    (u32::from(amount) * u32::from(share) / 100).try_into().unwrap_or(u16::MAX)
}
