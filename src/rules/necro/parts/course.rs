//! The nights that the player chooses, and what they have given.

use crate::necro::{
    Kind,
    ruleset::{Goal, Reward},
};

/// A night as it is offered at dawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct NightCard {
    pub goal: Goal,
    /// The two kinds that most of its pods bring.
    pub first_kind: Kind,
    pub second_kind: Kind,
    pub reward: Reward,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Course {
    /// The card of the present night, if the night was chosen.
    pub tonight: Option<NightCard>,
    /// While nights are on offer, the game waits for the player's choice.
    pub offer: Vec<NightCard>,
    /// The health that rewards have added.
    pub extra_health: u16,
    /// Whether the next choice of an upgrade is a reward, and so costs nothing.
    pub has_free_choice: bool,
    /// Once the player has fought on after a win, the points that the win gave.
    pub win_points: Option<u32>,
}
