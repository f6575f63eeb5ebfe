//! The hint that is on show, and the hints that have been given.

use crate::necro::{Kind, Spell};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tip {
    Move,
    RaiseGraves,
    RaiseAlien,
    RaiseCorpses,
    TakeSoul,
    Spell(Spell),
    Alien(Kind),
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Guide {
    pub(crate) is_lesson: bool,
    /// The tips that have been shown or are not needed.
    pub(crate) given: Vec<Tip>,
    pub tip: Option<Tip>,
    /// Frames until the tip goes or the next may come. While the fight waits, this counts commands instead.
    pub(crate) left: u16,
}

impl Guide {
    /// In a lesson, the aliens, the horde and the night stand still until the player has done what a hint says.
    pub fn holds_the_fight(&self) -> bool {
        self.is_lesson && self.tip.is_some_and(|tip| !matches!(tip, Tip::Alien(_)))
    }
}
