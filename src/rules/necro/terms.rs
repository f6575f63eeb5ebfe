//! What sets one run apart from another, beside its map and its seed.

use crate::necro::{Hero, Region, Upgrade};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Terms {
    pub hero: Hero,
    pub region: Region,
    /// How many of the curses lie on the run.
    pub curse: u8,
    /// Which of the ruleset's twists a day's run has.
    pub twist: Option<u8>,
    /// The upgrades that the player has yet to earn, which are never offered.
    pub locked: UpgradeSet,
}

impl Terms {
    /// The first necromancer in the first region, with nothing locked.
    pub const PLAIN: Self = Self {
        hero: Hero::Necromancer,
        region: Region::Graveyard,
        curse: 0,
        twist: None,
        locked: UpgradeSet(0),
    };
}

impl From<Hero> for Terms {
    fn from(hero: Hero) -> Self {
        Self { hero, ..Self::PLAIN }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct UpgradeSet(u128);

impl UpgradeSet {
    pub fn contains(self, upgrade: Upgrade) -> bool {
        self.0 >> upgrade as u32 & 1 == 1
    }
}

impl FromIterator<Upgrade> for UpgradeSet {
    fn from_iter<I: IntoIterator<Item = Upgrade>>(upgrades: I) -> Self {
        Self(upgrades.into_iter().fold(0, |bits, upgrade| bits | 1 << upgrade as u32))
    }
}
