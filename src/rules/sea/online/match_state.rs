//! What one device keeps of an online match.

use super::{Key, Offer, Reaction, Round, Seating, Secret, Transcript};
use crate::sea::{BySide, Cell, Fleet, Name, Ruleset, Side};

/// What the other side has been caught at.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Foul {
    /// The answer to this shot does not fit the fleet that was revealed.
    Lie(Cell),
    /// The fleet that was revealed is not the one that was committed to.
    MovedShips,
    IllegalFleet,
    /// No legal fleet gives these answers.
    ImpossibleAnswers,
    /// A shot was off the board, or was made twice.
    IllegalShot,
    /// A transcript has answered a move that this side never made.
    InventedMove,
    /// A transcript has taken back something that an earlier one said.
    ChangedStory,
    RiggedToss,
}

/// Why a match cannot go on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Breakdown {
    Foul(Foul),
    /// Somebody else accepted the invitation first.
    SeatTaken,
    /// The match has gone on from another copy of this device's data.
    LeftBehind,
    /// The friend has answered a move that was not made here, and nothing shows whether they have invented it or this
    /// copy of the match is an old one.
    Disagreement,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Match {
    pub(crate) secret: Secret,
    pub(crate) invitation: Key,
    pub(crate) own: Transcript,
    pub(crate) theirs: Option<Transcript>,
    /// The number of the battle that this side is at.
    pub(crate) round: u16,
    /// Who shoots first in that battle, once that is known.
    pub(crate) starter: Option<Side>,
    /// Whether the other side's fleet and every answer in that battle have been checked.
    pub(crate) is_verified: bool,
    /// Whether the friend has read this side's transcript to the end of its last battle, so that the relay need not
    /// keep it.
    pub(crate) is_delivered: bool,
    pub(crate) breakdown: Option<Breakdown>,
    /// The latest round that the friend has asked for.
    pub(crate) friends_wish: u16,
    /// The number of each side's last reaction.
    pub(crate) reactions: BySide<u32>,
    /// This side's last reaction. It is not stored, so a reload does not send it late.
    pub(crate) own_reaction: Option<Reaction>,
}

impl Match {
    /// The side that makes an offer is the host.
    pub(in crate::sea) fn new(secret: Secret, invitation: Key, offer: Option<Offer>) -> Self {
        let own = Transcript { offer, ..Transcript::default() };
        Self {
            secret,
            invitation,
            own,
            theirs: None,
            round: 0,
            starter: None,
            is_verified: false,
            is_delivered: false,
            breakdown: None,
            friends_wish: 0,
            reactions: BySide::default(),
            own_reaction: None,
        }
    }

    /// The secret tells one match from another, even from a second go at the same invitation.
    pub fn secret(&self) -> Secret {
        self.secret
    }

    pub fn is_host(&self) -> bool {
        self.own.offer.is_some()
    }

    /// The host's invitation, while nobody has the seat.
    pub fn open_invitation(&self) -> Option<Key> {
        (self.is_host() && self.own.seating.is_none() && !self.is_closed()).then_some(self.invitation)
    }

    /// The friend's name, once they have been heard from.
    pub fn friend(&self) -> Option<Name> {
        self.theirs.as_ref().map(|transcript| Name::new(&transcript.name))
    }

    /// Whether this side has committed to a fleet, and so given its name.
    pub fn has_begun(&self) -> bool {
        !self.own.rounds.is_empty()
    }

    pub fn friend_has_left(&self) -> bool {
        self.theirs.as_ref().is_some_and(|transcript| transcript.has_left)
    }

    pub fn is_at_a_rematch(&self) -> bool {
        self.round > 0
    }

    fn friends_round(&self) -> u16 {
        self.theirs.as_ref().and_then(Transcript::last_number).unwrap_or_default().max(self.friends_wish)
    }

    /// Whether the friend has asked for a battle after the one that this side is at.
    pub fn friend_wants_a_rematch(&self) -> bool {
        self.friends_round() > self.round && !self.is_closed()
    }

    /// Whether this side has asked for a rematch, and the friend has not.
    pub fn awaits_consent_to_a_rematch(&self) -> bool {
        self.friends_round() < self.round && !self.is_closed()
    }

    /// The round that this side has asked for, until its transcript says as much.
    pub(in crate::sea) fn own_wish(&self) -> Option<u16> {
        (self.is_at_a_rematch() && self.own.round(self.round).is_none()).then_some(self.round)
    }

    /// A friend cannot ask for a battle after one that is still being fought here.
    pub(in crate::sea) fn hear_wish(&mut self, round: u16) {
        if round <= self.round.saturating_add(self.own.has_revealed().into()) {
            self.friends_wish = self.friends_wish.max(round);
        }
    }

    /// Reactions pass only between the two who have the seats.
    pub fn can_react(&self) -> bool {
        self.seating().is_some() && !self.is_closed()
    }

    pub(in crate::sea) fn react(&mut self, reaction: Reaction) {
        self.reactions.first = self.reactions.first.saturating_add(1);
        self.own_reaction = Some(reaction);
    }

    /// Says whether the friend's reaction of this number is new.
    pub(in crate::sea) fn hear_reaction(&mut self, number: u32) -> bool {
        let is_new = self.can_react() && number > self.reactions.second;
        if is_new {
            self.reactions.second = number;
        }
        is_new
    }

    pub fn is_verified(&self) -> bool {
        self.is_verified
    }

    pub fn breakdown(&self) -> Option<Breakdown> {
        self.breakdown
    }

    pub fn is_closed(&self) -> bool {
        self.breakdown.is_some() || self.friend_has_left()
    }

    /// Whether another copy of the match may have gone further. This copy then keeps silent, to avoid a contradiction.
    pub(in crate::sea) fn is_out_of_date(&self) -> bool {
        matches!(self.breakdown, Some(Breakdown::LeftBehind | Breakdown::Disagreement))
    }

    /// Whether anybody may be waiting for this side's transcript. A guest holds it back until it has the host's offer.
    pub(in crate::sea) fn has_a_reader(&self) -> bool {
        let is_out = self.is_out_of_date() || self.breakdown == Some(Breakdown::SeatTaken);
        self.has_begun() && !is_out && !self.friend_has_left() && (self.is_host() || self.theirs.is_some())
    }

    /// A side that has caught a foul leaves the match, as the player can.
    pub(in crate::sea) fn transcript_to_publish(&self, has_left: bool) -> Transcript {
        Transcript {
            has_left: has_left || matches!(self.breakdown, Some(Breakdown::Foul(_))),
            ..self.own.clone()
        }
    }

    pub(super) fn hosts_transcript(&self) -> Option<&Transcript> {
        if self.is_host() { Some(&self.own) } else { self.theirs.as_ref() }
    }

    /// The host's word on who has the seat, unless somebody else has it.
    pub(in crate::sea) fn seating(&self) -> Option<Seating> {
        self.hosts_transcript()?.seating
    }

    pub(in crate::sea) fn announces(&self) -> bool {
        self.hosts_transcript().and_then(|transcript| transcript.offer).is_some_and(|offer| offer.announces)
    }

    pub(super) fn their_round(&self) -> Option<&Round> {
        self.theirs.as_ref()?.round(self.round)
    }

    pub(in crate::sea) fn revealed_fleet(&self, ruleset: Ruleset) -> Option<Fleet> {
        Fleet::from_code(ruleset, self.their_round()?.reveal?.fleet).ok()
    }

    /// The first cause stands.
    pub(super) fn break_down(&mut self, cause: Breakdown) {
        self.breakdown.get_or_insert(cause);
    }

    pub(in crate::sea) fn call(&mut self, volley: &[Cell]) {
        if let Some(round) = self.own.round_mut(self.round) {
            round.shots.extend(volley.iter().map(|cell| cell.index() as u8));
        }
    }

    pub(in crate::sea) fn resign(&mut self) {
        if let Some(round) = self.own.round_mut(self.round) {
            round.has_resigned = true;
        }
    }

    pub(in crate::sea) fn next_round(&mut self, starter: Option<Side>) {
        self.round = self.round.saturating_add(1);
        self.starter = starter;
        self.is_verified = false;
    }
}
