//! The first scenario's hints, one at a time, each until the player has done what it says.

use crate::necro::{Spell, World};

/// What the player has done so far.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    pub steps: u16,
    pub raised: u16,
    pub killed: bool,
    pub gathered: bool,
    pub healed: bool,
    pub kills: u16,
    pub largest_horde: u16,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hint {
    Move,
    Cast,
    StayBehind,
    TakeSoul,
    Heal,
    Finish,
}

impl World {
    pub fn hint(&self) -> Option<Hint> {
        self.lesson.then(|| match self.tally {
            Tally { raised: 0, steps: ..3, .. } => Hint::Move,
            Tally { raised: 0, .. } => Hint::Cast,
            Tally { gathered: false, .. } if !self.souls.is_empty() => Hint::TakeSoul,
            Tally { killed: false, .. } if self.zombies.is_empty() => Hint::Cast,
            Tally { killed: false, .. } => Hint::StayBehind,
            Tally { healed: false, .. } if self.allows(Spell::Heal).is_ok() => Hint::Heal,
            _ => Hint::Finish,
        })
    }
}
