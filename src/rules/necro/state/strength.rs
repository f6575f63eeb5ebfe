//! What the necromancer, his horde and the aliens can do, given the night and the upgrades.

use super::{State, check::MOST_POINTS};
use crate::{
    necro::{Alien, Kind, Quirk, Refusal, SECOND, Spell, Stat, Upgrade, Zombie, ruleset::SpellStats},
    rng::Rng,
};

impl State {
    /// An upgrade that has not been taken has no power.
    pub fn power(&self, upgrade: Upgrade) -> Option<u16> {
        let rank = self.upgrades.rank(upgrade).checked_sub(1)?;
        self.rules.upgrades.ranks(upgrade).get(rank).copied()
    }

    /// The power of a quirk, if this run has it. A scenario's fight has none.
    pub fn quirk(&self, quirk: Quirk) -> Option<u16> {
        self.run?;
        self.rules.quirks(self.terms).filter(|row| row.0 == quirk).last().map(|row| row.1)
    }

    /// An amount that is changed by a quirk whose power is a percentage.
    pub(in crate::necro) fn scaled(&self, amount: u16, quirk: Quirk) -> u16 {
        percent(amount, self.quirk(quirk).unwrap_or(100))
    }

    pub fn corpse_time(&self) -> u16 {
        self.quirk(Quirk::CorpseTime).map_or(self.rules.corpse_time, |seconds| seconds * SECOND)
    }

    /// Draws a chance, for an upgrade whose power is a percentage.
    pub(in crate::necro) fn rolls(&self, upgrade: Upgrade, rng: &mut Rng) -> bool {
        self.power(upgrade).is_some_and(|chance| rng.percent(chance.into()))
    }

    pub fn full_health(&self) -> u16 {
        self.stat(Stat::Health)
    }

    /// A spell as it is for this necromancer.
    pub fn spell(&self, spell: Spell) -> SpellStats {
        let table = self.rules.spell(spell);
        let plain = SpellStats {
            cost: self.quirk(Quirk::Cost(spell)).unwrap_or(table.cost),
            cooldown: self.quirk(Quirk::Cooldown(spell)).map_or(table.cooldown, |seconds| seconds * SECOND),
            ..*table
        };
        match spell {
            Spell::Cast => SpellStats {
                cost: self.power(Upgrade::Thrift).map_or(plain.cost, |cost| cost.min(plain.cost)),
                power: self.quirk(Quirk::Reaping).unwrap_or(plain.power),
                range: self.power(Upgrade::Reach).unwrap_or(plain.range),
                ..plain
            },
            Spell::Heal => SpellStats { power: self.quirk(Quirk::WeakHeal).unwrap_or(plain.power), ..plain },
            _ => plain,
        }
    }

    /// Passes if the necromancer can afford a spell and has a use for it. The spell may still find no target.
    pub fn allows(&self, spell: Spell) -> Result<(), Refusal> {
        let cooldown = self.spells.cooldown(spell).ok_or(Refusal::NotLearnt)?;
        match spell {
            Spell::Heal if self.vitals.health >= self.full_health() => Err(Refusal::Unhurt),
            Spell::Charge | Spell::Burst if self.horde.is_empty() => Err(Refusal::NoZombies),
            _ if self.vitals.mana < self.spell(spell).cost && self.blood_price(spell).is_none() => {
                Err(Refusal::NoMana)
            }
            _ if cooldown > 0 => Err(Refusal::NotReady),
            _ => Ok(()),
        }
    }

    /// The health that would pay for a spell in place of mana. A spell never takes the last of it.
    pub fn blood_price(&self, spell: Spell) -> Option<u16> {
        let cost = self.spell(spell).cost;
        let by_quirk = self.quirk(Quirk::Blood).map(|rate| cost.div_ceil(rate));
        let by_upgrade = self.power(Upgrade::BloodMagic).filter(|_| spell == Spell::Cast);
        let price = by_quirk.into_iter().chain(by_upgrade).min();
        price.filter(|&price| self.vitals.mana < cost && price < self.vitals.health)
    }

    /// The most zombies that the horde can hold.
    pub fn horde_cap(&self) -> usize {
        let growth = u16::from(self.nights_outlived() - self.endless_nights()) * self.rules.run.cap_growth;
        let cap = self.rules.horde.cap + growth + self.power(Upgrade::Legion).unwrap_or(0);
        usize::from(self.scaled(cap, Quirk::HordeCap) / self.chosen_factor())
    }

    pub(in crate::necro) fn room_in_horde(&self) -> usize {
        self.horde_cap().saturating_sub(self.horde.iter().filter(|zombie| zombie.health > 0).count())
    }

    pub(in crate::necro) fn chosen_factor(&self) -> u16 {
        self.power(Upgrade::Chosen).map_or(1, |_| self.rules.upgrades.chosen_factor)
    }

    /// The factor by which a zombie's kills have raised its health and its bite.
    pub(in crate::necro) fn veteran_factor(&self, zombie: &Zombie) -> u16 {
        let is_veteran = self.power(Upgrade::Veterans).is_some_and(|kills| kills <= zombie.kills.into());
        if is_veteran { self.rules.upgrades.veteran_strength } else { 1 }
    }

    /// The kind that an evolution makes of a zombie, or else its own.
    pub(in crate::necro) fn evolved(&self, kind: Kind) -> Kind {
        let made = self.rules.upgrades.evolutions.iter().filter(|row| self.upgrades.rank(row.upgrade) > 0);
        made.flat_map(|row| row.turns).find(|turn| turn.0 == kind).map_or(kind, |turn| turn.1)
    }

    /// The health with which a kind of zombie gets up.
    pub(super) fn fresh_health(&self, kind: Kind) -> u16 {
        self.rules.zombie(kind).health * self.power(Upgrade::Chosen).unwrap_or(1)
    }

    /// What a kind of zombie deals, with so many others next to it, before its kills or a charge add to that.
    pub(in crate::necro) fn fresh_bite(&self, kind: Kind, neighbours: u16) -> u16 {
        let stats = self.rules.zombie(kind);
        let damage =
            (stats.damage + neighbours * self.power(Upgrade::Pack).unwrap_or(0)) * self.chosen_factor();
        if stats.range > 1 { self.boosted(damage, Upgrade::Marksmen) } else { damage }
    }

    pub fn zombie_health(&self, zombie: &Zombie) -> u16 {
        self.fresh_health(zombie.kind) * self.veteran_factor(zombie)
    }

    pub(in crate::necro) fn explosion_damage(&self, plain: u16) -> u16 {
        self.boosted(plain, Upgrade::Powder)
    }

    /// An amount that is raised by an upgrade whose power is a percentage.
    pub(in crate::necro) fn boosted(&self, amount: u16, upgrade: Upgrade) -> u16 {
        percent(amount, 100 + self.power(upgrade).unwrap_or(0))
    }

    /// The full health of a kind of alien. The aliens of a run grow stronger night by night.
    pub fn alien_health(&self, kind: Kind) -> u16 {
        let difficulty = self.rules.difficulty(self.difficulty).health_percent;
        let share =
            self.run.map_or(100, |run| percent(run.plan(self.rules).health + self.growth(), difficulty));
        let is_of_the_boss = self.is_boss_night() && !self.rules.is_troop(kind);
        let share = if is_of_the_boss { self.scaled(share, Quirk::BossHealth) } else { share };
        percent(self.rules.alien(kind).health, share).min(MOST_POINTS)
    }

    pub(in crate::necro) fn alien_damage(&self, kind: Kind) -> u16 {
        let share = self.run.map_or(100, |run| run.plan(self.rules).damage + self.growth());
        percent(self.rules.alien(kind).damage, share)
    }

    /// What the boss and the endless nights add to the last night's percentages.
    fn growth(&self) -> u16 {
        let is_late = self.is_boss_night() || self.is_endless();
        let endless = u16::from(self.endless_nights()) * self.rules.run.endless_growth.unwrap_or(0);
        if is_late { self.region().boss_growth + endless } else { 0 }
    }

    /// How many skitters come out of a unit, living or raised, when it falls.
    pub(in crate::necro) fn brood_of(&self, kind: Kind) -> u16 {
        if kind == Kind::Bloater { self.rules.aliens.brood } else { 0 }
    }

    /// A warden's shield is the upper half of its health.
    pub fn has_shield(&self, alien: &Alien) -> bool {
        alien.kind == Kind::Warden && alien.health > self.alien_health(alien.kind) / 2
    }
}

pub fn percent(amount: u16, share: u16) -> u16 {
    (u32::from(amount) * u32::from(share) / 100).try_into().unwrap_or(u16::MAX)
}
