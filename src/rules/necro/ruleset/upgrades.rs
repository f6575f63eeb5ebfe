//! What upgrades cost, and how strong each is.

use super::SECOND;
use crate::necro::Upgrade;

#[derive(Debug)]
pub struct UpgradeStats {
    /// The souls for the first choice, and how many more each later one takes than the last.
    pub first_price: u16,
    pub price_growth: u16,
    /// How many zombies make a giant.
    pub giant_parts: u16,
    /// What an orbiting soul deals to an alien that it passes.
    pub orbit_damage: u16,
    pub poison_time: u16,
    pub stun_radius: u16,
    ranks: fn(Upgrade) -> &'static [u16],
}

impl UpgradeStats {
    /// An upgrade's power when it has been taken once, twice and so on. [`Upgrade`] says what the power is.
    pub fn ranks(&self, upgrade: Upgrade) -> &'static [u16] {
        (self.ranks)(upgrade)
    }
}

pub(super) const NUMBERS: UpgradeStats = UpgradeStats {
    first_price: 16,
    price_growth: 34,
    giant_parts: 5,
    orbit_damage: 15,
    poison_time: 6 * SECOND,
    stun_radius: 3,
    ranks: |upgrade| match upgrade {
        Upgrade::Plague => &[15, 25, 35],
        Upgrade::WideRaising => &[2, 3],
        Upgrade::Crawlers => &[50, 100],
        Upgrade::Pack => &[2, 4],
        Upgrade::Legion => &[6, 12],
        Upgrade::Volatile => &[15, 25],
        Upgrade::Chain => &[10, 16],
        Upgrade::Miasma => &[8, 16],
        Upgrade::FreshGraves => &[60, 100],
        Upgrade::Powder => &[20, 40],
        Upgrade::Giant => &[1, 2, 4],
        Upgrade::Veterans => &[3, 1],
        Upgrade::Chosen => &[3],
        Upgrade::Mirrors => &[40],
        Upgrade::Feast => &[5, 10],
        Upgrade::Fork => &[2, 3, 4],
        Upgrade::BloodMagic => &[6, 3],
        Upgrade::Orbit => &[2, 4, 6],
        Upgrade::Furrow => &[1, 2],
        Upgrade::Stun => &[2, 3],
        Upgrade::Wellspring => &[3, 6],
    },
};
