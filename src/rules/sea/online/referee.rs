//! The steps of a match that need a hash: committing, the toss, revealing, and checking what the other side reveals.

use super::{
    Breakdown, Digest, Foul, Key, Keys, Match, Offer, Round, Seating, Transcript,
    keys::{commitment, hash},
};
use crate::sea::{Chart, Fleet, Log, Name, Side};

fn sealed(share: &Digest) -> Digest {
    hash("seal", &[share])
}

impl Offer {
    pub(in crate::sea) fn new(keys: &Keys, announces: bool) -> Self {
        Self { announces, sealed_share: sealed(&keys.share_of_the_toss()) }
    }
}

impl Match {
    /// The other side's key, once it is known.
    pub(in crate::sea) fn friends_key(&self) -> Option<Key> {
        if self.is_host() { self.own.seating.map(|seating| seating.guest) } else { Some(self.invitation) }
    }

    /// Until the host has given the seat, anybody with the invitation may be the friend.
    pub(in crate::sea) fn is_friend(&self, author: Key) -> bool {
        self.friends_key().is_none_or(|friend| friend == author)
    }

    /// Opens the present round in this side's transcript, unless that has been done.
    pub(in crate::sea) fn commit(&mut self, keys: &Keys, fleet: Fleet, name: Name) {
        if self.own.round(self.round).is_some() {
            return;
        }
        if !self.has_begun() {
            name.as_str().clone_into(&mut self.own.name);
        }
        self.own.rounds.retain(|round| round.number >= self.round.saturating_sub(1));
        let commitment = keys.commitment(self.round, fleet.code());
        self.own.rounds.push(Round { number: self.round, commitment, ..Round::default() });
        self.is_delivered = false;
    }

    /// Takes a transcript from the friend, or from the first stranger to ask the host for the seat. Says whether the
    /// transcript is now the friend's latest. A transcript that is ahead of this side's moves breaks the match down
    /// with `if_ahead`.
    pub(in crate::sea) fn hear(
        &mut self,
        keys: &Keys,
        author: Key,
        transcript: Transcript,
        if_ahead: Breakdown,
    ) -> bool {
        let is_sound = transcript.has_its_rounds() && transcript.offer.is_some() != self.is_host();
        if self.breakdown.is_some() || !is_sound || !self.is_friend(author) {
            return false;
        }
        let fault = match &self.theirs {
            Some(known) if known.extends(&transcript) => return *known == transcript,
            Some(known) if !transcript.extends(known) => Some(Breakdown::Foul(Foul::ChangedStory)),
            _ if !self.is_host()
                && transcript.seating.is_some_and(|seating| seating.guest != keys.author()) =>
            {
                Some(Breakdown::SeatTaken)
            }
            _ => self.is_behind(&transcript).then_some(if_ahead),
        };
        if self.friends_key().is_none() {
            if transcript.has_left || fault.is_some() {
                return false;
            }
            self.own.seating = Some(Seating { guest: author, share: keys.share_of_the_toss() });
        }
        match fault {
            Some(fault) => self.break_down(fault),
            None => self.theirs = Some(transcript),
        }
        fault.is_none()
    }

    /// Whether the friend's transcript answers a shot that this side's lacks, or begins a rematch before this side's
    /// reveal.
    fn is_behind(&self, theirs: &Transcript) -> bool {
        let answers_other_shots = |round: &Round| {
            let answered: Vec<_> = round.answers.iter().map(|answer| answer.cell).collect();
            match self.own.round(round.number) {
                Some(own) => !own.shots.starts_with(&answered),
                None => round.number >= self.round && !answered.is_empty(),
            }
        };
        let has_revealed = self.own.round(self.round).is_some_and(|round| round.reveal.is_some());
        theirs.last_number() > Some(self.round.saturating_add(has_revealed.into()))
            || theirs.rounds.iter().any(answers_other_shots)
    }

    /// Takes this side's own transcript back from the relay, which may be ahead of storage that could not be written.
    pub(in crate::sea) fn recall(&mut self, transcript: Transcript) {
        if self.breakdown.is_some() || self.own.extends(&transcript) {
            return;
        }
        if transcript.extends(&self.own)
            && transcript.last_number() == self.own.last_number()
            && !transcript.has_left
        {
            self.own = transcript;
        } else {
            self.break_down(Breakdown::LeftBehind);
        }
    }

    /// The host's share was sealed before the guest's was known, so neither side could choose the result.
    pub(in crate::sea) fn toss(&mut self) {
        let Some(&Transcript { offer: Some(offer), seating: Some(seating), .. }) = self.hosts_transcript()
        else {
            return;
        };
        if sealed(&seating.share) != offer.sealed_share {
            return self.break_down(Breakdown::Foul(Foul::RiggedToss));
        }
        let host_starts = hash("toss", &[&seating.share, &seating.guest])[0].is_multiple_of(2);
        self.starter.get_or_insert(if host_starts == self.is_host() { Side::First } else { Side::Second });
    }

    /// Reveals this side's fleet, and checks the other's if it has been revealed. Call it once the battle is over.
    pub(in crate::sea) fn settle(&mut self, keys: &Keys, fleet: Fleet, log: &Log) {
        if let Some(round) = self.own.round_mut(self.round) {
            round.reveal.get_or_insert(keys.reveal(self.round, fleet.code()));
        }
        match self.check(log) {
            Some(Ok(())) => self.is_verified = true,
            Some(Err(foul)) => self.break_down(Breakdown::Foul(foul)),
            None => {}
        }
    }

    fn check(&self, log: &Log) -> Option<Result<(), Foul>> {
        let round = self.their_round()?;
        if commitment(&self.friends_key()?, round.number, &round.reveal?) != round.commitment {
            return Some(Err(Foul::MovedShips));
        }
        let fleet = self.revealed_fleet(log.terms().ruleset).ok_or(Foul::IllegalFleet);
        Some(fleet.and_then(|fleet| check_answers(fleet, log)))
    }
}

fn check_answers(fleet: Fleet, log: &Log) -> Result<(), Foul> {
    let mut chart = Chart::new(log.terms().ruleset, log.terms().announces);
    for shot in log.shots_by(Side::First) {
        if chart.answer(fleet, shot.cell) != shot.outcome {
            return Err(Foul::Lie(shot.cell));
        }
        chart.record(shot.cell, shot.outcome);
    }
    Ok(())
}
