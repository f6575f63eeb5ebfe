//! The questions for which the fight waits.

use super::State;
use crate::necro::{Choice, Ending, Phase, Quirk};

impl State {
    /// Whether no frame passes until the player has chosen.
    pub fn waits_for_choice(&self) -> bool {
        !self.upgrades.offer().is_empty() || !self.course.offer.is_empty()
    }

    /// Every answer that the player can give now.
    pub fn choices(&self) -> Vec<Choice> {
        let offer = self.upgrades.offer();
        if self.ending().is_some() {
            let goes_on = self.phase() == Some(Phase::Raised) && self.rules.run.endless_growth.is_some();
            return Vec::from_iter(
                (goes_on && self.ending() == Some(Ending::Won)).then_some(Choice::FightOn),
            );
        } else if offer.is_empty() {
            return (0..).take(self.course.offer.len()).map(Choice::Night).collect();
        }
        let reroll = (self.upgrades.rerolls > 0).then_some(Choice::Reroll);
        let skip = (self.upgrades.skips > 0).then_some(Choice::Skip);
        offer.iter().copied().map(Choice::Upgrade).chain(reroll).chain(skip).collect()
    }

    /// The souls that the next choice of an upgrade costs.
    pub fn price(&self) -> Option<u16> {
        let rules = &self.rules.upgrades;
        let price = rules.first_price + u16::from(self.run?.choices) * rules.price_growth;
        Some(if self.course.has_free_choice { 0 } else { self.scaled(price, Quirk::Price) })
    }
}
