//! The figures that a build adds up to, and what a card would do to them.

use super::State;
use crate::necro::{Kind, Quirk, SECOND, Spell, Upgrade};

/// A figure that several things may change. The zombie is a plain one, fresh from a grave.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stat {
    Health,
    ManaPerSecond,
    HordeCap,
    ZombieHealth,
    Bite,
    BiteRange,
    CastTargets,
    RaisingRadius,
    BurstDamage,
    CastCost,
    CastRange,
    SoulReach,
    BurstCount,
    BlastRadius,
}

impl Stat {
    pub const ALL: &[Self] = &[
        Self::Health,
        Self::ManaPerSecond,
        Self::HordeCap,
        Self::ZombieHealth,
        Self::Bite,
        Self::BiteRange,
        Self::CastTargets,
        Self::RaisingRadius,
        Self::BurstDamage,
        Self::CastCost,
        Self::CastRange,
        Self::SoulReach,
        Self::BurstCount,
        Self::BlastRadius,
    ];
}

/// One line of a card.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Change {
    /// Without a stat, the figure is the upgrade's own power.
    pub stat: Option<Stat>,
    pub now: Option<u16>,
    pub after: u16,
}

impl State {
    pub fn stat(&self, stat: Stat) -> u16 {
        let zombie = || self.evolved(Kind::Villager);
        match stat {
            Stat::Health => {
                self.rules.player.health + self.course.extra_health + self.power(Upgrade::Vigour).unwrap_or(0)
            }
            Stat::ManaPerSecond => {
                self.quirk(Quirk::Strides).map_or(SECOND / self.rules.player.mana_period, |_| 0)
                    + self.power(Upgrade::Wellspring).unwrap_or(0)
            }
            Stat::HordeCap => self.horde_cap() as u16,
            Stat::ZombieHealth => self.fresh_health(zombie()),
            Stat::Bite => self.fresh_bite(zombie(), 0),
            Stat::BiteRange => self.rules.zombie(zombie()).range,
            Stat::CastTargets => self.power(Upgrade::Fork).unwrap_or(1),
            Stat::RaisingRadius => {
                self.power(Upgrade::WideRaising).unwrap_or(self.rules.horde.raising_radius)
            }
            Stat::BurstDamage => self.explosion_damage(self.spell(Spell::Burst).power),
            Stat::CastCost => self.spell(Spell::Cast).cost,
            Stat::CastRange => self.spell(Spell::Cast).range,
            Stat::SoulReach => self.power(Upgrade::Lodestone).unwrap_or(self.rules.souls.reach),
            Stat::BurstCount => self.power(Upgrade::Barrage).unwrap_or(self.rules.horde.burst_count),
            Stat::BlastRadius => self.power(Upgrade::Shrapnel).unwrap_or(self.rules.horde.blast_radius),
        }
    }

    /// What taking an upgrade now would change: the stats that differ afterwards, or else its own power.
    pub fn changes(&self, upgrade: Upgrade) -> Vec<Change> {
        let mut later = self.clone();
        later.upgrades.take(upgrade);
        let of_stat =
            |&stat| Change { stat: Some(stat), now: Some(self.stat(stat)), after: later.stat(stat) };
        let changed: Vec<_> =
            Stat::ALL.iter().map(of_stat).filter(|change| change.now != Some(change.after)).collect();
        let own = later.power(upgrade).map(|after| Change { stat: None, now: self.power(upgrade), after });
        if changed.is_empty() { Vec::from_iter(own) } else { changed }
    }
}
