//! The pool of upgrades: what each is worth, when it is offered, and what a choice costs.

use crate::necro::{Build, Kind, Spell, Upgrade};

#[derive(Debug)]
pub struct UpgradeRules {
    /// The pool is a list of tables, so that a later ruleset can add a table to those of an earlier one.
    pub pool: &'static [&'static [UpgradeStats]],
    pub evolutions: &'static [Evolution],
    /// How many upgrades a choice is among.
    pub offered: usize,
    /// How many times in a run a choice can be rerolled, and skipped.
    pub rerolls: u8,
    pub skips: u8,
    /// The souls for the first choice, and how many more each later choice takes than the last.
    pub first_price: u16,
    pub price_growth: u16,
    /// How many zombies make a giant, and of which kinds they can be.
    pub giant_parts: u16,
    pub giant_kinds: &'static [Kind],
    /// A veteran has this many times the health and the bite.
    pub veteran_strength: u16,
    /// The chosen are fewer by this factor, and bite harder by it.
    pub chosen_factor: u16,
    /// The cells that an orbiting soul passes through, from the necromancer, how long it takes over each, and what
    /// it deals to an alien there.
    pub orbit: &'static [(i16, i16)],
    pub orbit_step: u16,
    pub orbit_damage: u16,
    pub poison_time: u16,
    pub stun_radius: u16,
    /// How long grasping hands or a concussion hold an alien still.
    pub daze_time: u16,
    /// When bursts have left more graves than this, the oldest goes.
    pub most_fresh_graves: u16,
}

#[derive(Debug)]
pub struct UpgradeStats {
    pub upgrade: Upgrade,
    pub build: Build,
    /// The upgrade's power when it has been taken once, twice and so on. [`Upgrade`] says what the power is.
    pub ranks: &'static [u16],
    /// The upgrade is offered if it has no needs, or one of them is met.
    pub needs: &'static [Need],
}

/// An upgrade that leads the next offer once the player has both of its parents.
#[derive(Debug)]
pub struct Evolution {
    pub upgrade: Upgrade,
    pub parents: [Upgrade; 2],
    pub power: u16,
    /// Zombies of each first kind become the second.
    pub turns: &'static [(Kind, Kind)],
}

#[derive(Debug, Clone, Copy)]
pub enum Need {
    Knows(Spell),
    Has(Upgrade),
    /// This kind of alien has landed.
    Met(Kind),
}

impl UpgradeRules {
    pub fn all(&self) -> impl Iterator<Item = &'static UpgradeStats> + use<> {
        self.pool.iter().copied().flatten()
    }

    /// Every upgrade of the pool, and then every evolution.
    pub fn everything(&self) -> impl Iterator<Item = Upgrade> + use<> {
        self.all().map(|row| row.upgrade).chain(self.evolutions.iter().map(|row| row.upgrade))
    }

    fn row(&self, upgrade: Upgrade) -> Option<&'static UpgradeStats> {
        self.all().find(|row| row.upgrade == upgrade)
    }

    pub fn evolution(&self, upgrade: Upgrade) -> Option<&'static Evolution> {
        self.evolutions.iter().find(|evolution| evolution.upgrade == upgrade)
    }

    /// The evolution that an upgrade leads to, and the other upgrade that it takes.
    pub fn leads_to(&self, upgrade: Upgrade) -> Option<(&'static Evolution, Upgrade)> {
        let evolution = self.evolutions.iter().find(|evolution| evolution.parents.contains(&upgrade))?;
        Some((evolution, evolution.parents.into_iter().find(|&parent| parent != upgrade)?))
    }

    /// An evolution has one rank, and an upgrade that the ruleset lacks has none.
    pub fn ranks(&self, upgrade: Upgrade) -> &'static [u16] {
        let of_evolution = || self.evolution(upgrade).map(|evolution| std::slice::from_ref(&evolution.power));
        self.row(upgrade).map(|row| row.ranks).or_else(of_evolution).unwrap_or_default()
    }

    /// An evolution is of no build.
    pub fn build_of(&self, upgrade: Upgrade) -> Option<Build> {
        self.row(upgrade).map(|row| row.build)
    }
}
