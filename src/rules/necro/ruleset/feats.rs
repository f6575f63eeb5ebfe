//! What a player can do to earn something, and what there is to earn.

use crate::necro::{Hero, Region, Upgrade};

#[derive(Debug)]
pub struct Feat {
    pub name: &'static str,
    pub measure: Measure,
    pub goal: u32,
    pub prize: Prize,
}

/// Something that is counted of a player's games.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    /// These four are the most that any one game has reached.
    Nights,
    NightsIn(Region),
    EndlessNights,
    Horde,
    /// The heaviest curse under which a run has been won.
    Curse,
    /// These add up over all games.
    Runs,
    Wins,
    WinsIn(Region),
    WinsAs(Hero),
    Kills,
    Raised,
    Bursts,
    Charges,
    GraveSteps,
    /// How many different evolutions have been made.
    Evolutions,
}

impl Measure {
    pub fn is_a_best(self) -> bool {
        matches!(self, Self::Nights | Self::NightsIn(_) | Self::EndlessNights | Self::Horde | Self::Curse)
    }
}

/// Every player has the necromancers, regions and upgrades that are the prize of no feat. A curse is opened by a win.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Prize {
    Hero(Hero),
    Region(Region),
    Upgrade(Upgrade),
    Curse(u8),
}
