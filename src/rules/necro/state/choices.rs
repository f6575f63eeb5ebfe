//! The questions for which the fight waits.

use super::State;
use crate::necro::Choice;

impl State {
    /// Whether no frame passes until the player has chosen.
    pub fn waits_for_choice(&self) -> bool {
        !self.upgrades.offer().is_empty()
    }

    /// Every answer that the player can give now.
    pub fn choices(&self) -> Vec<Choice> {
        let offer = self.upgrades.offer();
        if self.ending().is_some() || offer.is_empty() {
            return Vec::new();
        }
        let reroll = (self.upgrades.rerolls > 0).then_some(Choice::Reroll);
        let skip = (self.upgrades.skips > 0).then_some(Choice::Skip);
        offer.iter().copied().map(Choice::Upgrade).chain(reroll).chain(skip).collect()
    }
}
