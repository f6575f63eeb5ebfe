//! A challenge: each of two friends sinks the other's fleet alone, and the one who needs fewer shots wins.

use super::{Battle, BySide, Fleet, Level, Name, Side};
use crate::rng::{Rng, Seed};

/// The score of a player who gives up: every cell of the board.
pub const GIVEN_UP: u8 = 100;

/// What one friend sends the other.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Challenge {
    pub fleet: Fleet,
    pub announces: bool,
    pub sender: Name,
    /// A reply holds the number of shots that its sender needed.
    pub score: Option<u8>,
    /// The number tells two exchanges with the same fleet apart, and is repeated in a reply. Older links have none.
    pub number: Option<u32>,
}

/// What is remembered of a challenge or a reply that the player has made, to know its link again.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct OwnChallenge {
    pub number: u32,
    pub score: Option<u8>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Score {
    pub name: Name,
    pub shots: u8,
}

impl BySide<Score> {
    /// A draw has no winner.
    pub fn winner(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self[side].shots < self[side.other()].shots)
    }
}

/// What this device knows of an exchange of challenges.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Exchange {
    /// The challenge that is being played or answered.
    pub received: Option<Challenge>,
    /// The shots that this player needed for that challenge, once they have gone on to reply.
    pub score: Option<u8>,
    /// The number that this player's links carry.
    pub number: Option<u32>,
    /// Whether the link to the result has been copied, shared or shown as a code.
    pub is_result_sent: bool,
}

/// The score for a battle in which nobody shoots back, once it is over.
pub(super) fn score_of(battle: &Battle) -> Option<u8> {
    let log = battle.log();
    Some(if log.winner()? == Side::First { log.shots().len() as u8 } else { GIVEN_UP })
}

/// The admiral sinks a fleet alone, a volley at a time, and alike on every device.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct AdmiralsAttempt {
    battle: Battle,
    rng: Rng,
}

impl AdmiralsAttempt {
    /// The attempt at the fleet of a battle in which nobody shoots back, on the same terms.
    pub fn of(battle: &Battle) -> Option<Self> {
        let terms = battle.log().terms();
        terms.is_solo.then_some(Self::new(battle.fleet(Side::Second)?, terms.announces))
    }

    pub fn new(fleet: Fleet, announces: bool) -> Self {
        Self { battle: Battle::solo(fleet, announces), rng: Seed(0).rng() }
    }

    pub fn shoot(&mut self) {
        if self.score().is_none() {
            _ = Level::Admiral.fire(&mut self.battle, Side::First, &[], &mut self.rng);
        }
    }

    /// The number of shots, once the fleet is sunk.
    pub fn score(&self) -> Option<u8> {
        score_of(&self.battle)
    }
}
