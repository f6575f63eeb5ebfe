//! What the two sides tell each other. These types are version 1 of the protocol, and are frozen, but that an enum can
//! gain a variant at its end. A page passes over a message that has a variant which it does not know.
//!
//! A cell is a number from 0 to 99, row by row. Nothing here has been checked against the rules.

use serde::{Deserialize, Serialize};

use super::{Digest, Key};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Message {
    /// The relay keeps the latest for whoever comes later.
    Transcript(Box<Transcript>),
    /// `seen` is the [progress](Transcript::progress) of the other side's transcript, as far as the sender has it.
    Presence { presence: Presence, seen: Option<u32> },
    /// The sender wants to play this round, and is placing a fleet for it.
    Rematch { round: u16 },
    /// The numbers of a side's reactions only grow, so one that is old or repeated can be told.
    Reaction { number: u32, reaction: Reaction },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reaction {
    Ahoy,
    WellDone,
    Laughter,
    Ouch,
    Waiting,
    GoodGame,
}

impl Reaction {
    pub const ALL: [Self; 6] =
        [Self::Ahoy, Self::WellDone, Self::Laughter, Self::Ouch, Self::Waiting, Self::GoodGame];
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Presence {
    /// The sender has just connected, and asks who else is there.
    Hello,
    Here,
    /// The relay sends it for a side whose connection has ended.
    Gone,
}

/// All that one side has done in a match.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transcript {
    pub name: String,
    /// Only the host makes an offer.
    pub offer: Option<Offer>,
    pub seating: Option<Seating>,
    /// The last two battles. Neither side can be more than one ahead of the other.
    pub rounds: Vec<Round>,
    pub has_left: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub announces: bool,
    /// The hash of the host's share of the toss. The guest's share is their key.
    pub sealed_share: Digest,
}

/// The host's word on who has the seat.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seating {
    pub guest: Key,
    pub share: Digest,
}

/// One side's part in one battle.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// Rounds are counted from 0.
    pub number: u16,
    /// The salted hash of the fleet.
    pub commitment: Digest,
    pub shots: Vec<u8>,
    /// The answers to the other side's shots.
    pub answers: Vec<Answer>,
    pub has_resigned: bool,
    /// Nothing may be added to the round after the reveal.
    pub reveal: Option<Reveal>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub cell: u8,
    pub reply: Reply,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    Miss,
    Hit,
    /// Where ships never touch, the ship that has sunk is the whole group of hits.
    Sunk,
    /// Where ships have names: the ship's number in the ruleset's order, and its [place](crate::sea::Ship::place).
    SunkShip {
        ship: u8,
        place: u8,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reveal {
    /// The fleet's [code](crate::sea::Fleet::code).
    pub fleet: u128,
    pub salt: [u8; 16],
}

impl Round {
    fn extends(&self, earlier: &Self) -> bool {
        if earlier.reveal.is_some() {
            return self == earlier;
        }
        self.commitment == earlier.commitment
            && self.shots.starts_with(&earlier.shots)
            && self.answers.starts_with(&earlier.answers)
            && self.has_resigned >= earlier.has_resigned
    }
}

impl Transcript {
    pub fn round(&self, number: u16) -> Option<&Round> {
        self.rounds.iter().find(|round| round.number == number)
    }

    pub(super) fn round_mut(&mut self, number: u16) -> Option<&mut Round> {
        self.rounds.iter_mut().find(|round| round.number == number)
    }

    pub(super) fn last_number(&self) -> Option<u16> {
        self.rounds.last().map(|round| round.number)
    }

    /// Whether the last battle has ended with the fleet revealed.
    pub(in crate::sea) fn has_revealed(&self) -> bool {
        self.rounds.last().is_some_and(|round| round.reveal.is_some())
    }

    /// Whether the author has finished the last battle, and whether they have left.
    pub(in crate::sea) fn endings(&self) -> [bool; 2] {
        [self.has_revealed(), self.has_left]
    }

    /// Whether the transcript holds its first round, or else its last two.
    pub(super) fn has_its_rounds(&self) -> bool {
        match &self.rounds[..] {
            [only] => only.number == 0,
            [earlier, later] => earlier.number.checked_add(1) == Some(later.number),
            _ => false,
        }
    }

    /// A number that grows with each entry.
    pub(in crate::sea) fn progress(&self) -> u32 {
        let Some(round) = self.rounds.last() else { return 0 };
        let flags = [self.seating.is_some(), self.has_left, round.has_resigned, round.reveal.is_some()];
        let entries =
            round.shots.len() + round.answers.len() + flags.into_iter().filter(|&flag| flag).count();
        u32::from(round.number) * 2048 + entries as u32
    }

    /// Whether this transcript says all that `earlier` said, except of rounds that have since dropped out.
    pub(super) fn extends(&self, earlier: &Self) -> bool {
        let keeps = |old: &Round| match self.round(old.number) {
            Some(round) => round.extends(old),
            None => Some(old.number) < self.last_number(),
        };
        self.name == earlier.name
            && self.offer == earlier.offer
            && (earlier.seating.is_none() || self.seating == earlier.seating)
            && self.has_left >= earlier.has_left
            && earlier.rounds.iter().all(keeps)
    }
}
