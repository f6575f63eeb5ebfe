//! The upgrades that the player has taken, and the ones that are on offer.

use crate::necro::Upgrade;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Upgrades {
    taken: Vec<Upgrade>,
    offer: Vec<Upgrade>,
    /// The rerolls and the skips that are left.
    pub rerolls: u8,
    pub skips: u8,
}

impl Upgrades {
    pub fn new(taken: Vec<Upgrade>, offer: Vec<Upgrade>) -> Self {
        Self { taken, offer, ..Self::default() }
    }

    /// An upgrade is listed once for every time that it was taken.
    pub fn taken(&self) -> &[Upgrade] {
        &self.taken
    }

    /// While anything is on offer, the game waits for the player's choice.
    pub fn offer(&self) -> &[Upgrade] {
        &self.offer
    }

    /// How many times an upgrade has been taken.
    pub fn rank(&self, upgrade: Upgrade) -> usize {
        self.taken.iter().filter(|&&taken| taken == upgrade).count()
    }

    /// Each upgrade that has been taken, once, with its rank.
    pub fn ranked(&self) -> impl Iterator<Item = (Upgrade, usize)> {
        let firsts =
            self.taken.iter().enumerate().filter(|&(index, taken)| !self.taken[..index].contains(taken));
        firsts.map(|(_, &upgrade)| (upgrade, self.rank(upgrade)))
    }

    pub fn set_offer(&mut self, offer: Vec<Upgrade>) {
        self.offer = offer;
    }

    /// Taking an upgrade ends the offer.
    pub fn take(&mut self, upgrade: Upgrade) {
        self.offer.clear();
        self.taken.push(upgrade);
    }
}
