//! The links that a game gives out, and the games that links bring. A link never throws a game away.

use super::{Game, Seat, Stage, Table};
use crate::sea::{
    Battle, BySide, Challenge, Exchange, Link, Refusal, Score, Side,
    challenge::OwnChallenge,
    online::{Invitation, Keys, Match, Offer, Secret},
};

/// How many of the player's own challenges and replies are known again after their games have ended.
const REMEMBERED_CHALLENGES: usize = 50;

impl Game {
    /// What the player should now send their friend.
    pub fn link(&self) -> Option<Link> {
        self.link_of(&self.table)
    }

    pub fn link_of(&self, table: &Table) -> Option<Link> {
        match (&table.seat, &table.stage) {
            (Seat::Online(Some(online)), _) => {
                let key = online.open_invitation()?;
                Some(Link::Invitation(Invitation { key, ruleset: table.ruleset }))
            }
            (Seat::Daily(attempt), _) => Some(Link::Daily(attempt.day)),
            (Seat::Challenge(exchange), Stage::Waiting(fleet)) => Some(Link::Challenge(Challenge {
                fleet: *fleet,
                announces: exchange.received.map_or(self.options.announce, |received| received.announces),
                sender: self.names.first,
                score: exchange.score,
                number: exchange.number,
            })),
            (Seat::Challenge(exchange), _) => {
                Some(Link::Result(table.ruleset, self.result_of(table)?, exchange.number))
            }
            _ => None,
        }
    }

    /// Both scores, the player's first, once the reply to a challenge is finished.
    pub fn challenge_result(&self) -> Option<BySide<Score>> {
        self.result_of(&self.table)
    }

    fn result_of(&self, table: &Table) -> Option<BySide<Score>> {
        let reply = table.exchange()?.received?;
        Some(BySide {
            first: Score { name: self.names.first, shots: table.score()? },
            second: Score { name: reply.sender, shots: reply.score? },
        })
    }

    /// Numbers and remembers the challenge, or the reply, that the player is about to send.
    pub(super) fn offer_challenge(&mut self) {
        let new_number = self.rng().word() as u32;
        let Seat::Challenge(exchange) = &mut self.table.seat else { return };
        let number = *exchange.number.get_or_insert(new_number);
        self.own_challenges.push(OwnChallenge { number, score: exchange.score });
        let surplus = self.own_challenges.len().saturating_sub(REMEMBERED_CHALLENGES);
        self.own_challenges.drain(..surplus);
    }

    /// A challenge that has been begun here goes on where it was left. A reply ends the wait of the challenge that it
    /// answers.
    pub(super) fn take_up_challenge(&mut self, challenge: Challenge) -> Result<(), Refusal> {
        if self.bring_forward(|table| table.exchange().is_some_and(|taken| taken.received == Some(challenge)))
        {
            return Ok(());
        }
        if self.is_own(challenge) {
            return Err(Refusal::OwnLink);
        }
        if let Some(place) = self.place_of_what_is_answered(challenge) {
            self.close(place);
        }
        let exchange =
            Exchange { received: Some(challenge), number: challenge.number, ..Exchange::default() };
        let mut table = Table::new(challenge.fleet.ruleset(), Seat::Challenge(Box::new(exchange)));
        table.stage = Stage::Fighting(Box::new(Battle::solo(challenge.fleet, challenge.announces)));
        self.switch_to(table);
        Ok(())
    }

    fn is_own(&self, challenge: Challenge) -> bool {
        let Challenge { fleet, score, number, .. } = challenge;
        let is_on_offer = |table| {
            matches!(self.link_of(table), Some(Link::Challenge(own))
                if (own.fleet, own.score, own.number) == (fleet, score, number))
        };
        number.is_some_and(|number| self.own_challenges.contains(&OwnChallenge { number, score }))
            || self.tables().any(is_on_offer)
    }

    /// A reply from a page that knows no numbers is taken to answer the challenge at the front, or else the only one.
    fn place_of_what_is_answered(&self, reply: Challenge) -> Option<usize> {
        reply.score?;
        let waiting: Vec<_> = (self.tables().enumerate())
            .filter_map(|(place, table)| match self.link_of(table)? {
                Link::Challenge(sent) if sent.score.is_none() => Some((place, sent.number)),
                _ => None,
            })
            .collect();
        let exact = waiting.iter().find(|(_, number)| number.is_some() && *number == reply.number);
        let unsure: Vec<_> =
            waiting.iter().filter(|(_, number)| number.is_none() || reply.number.is_none()).collect();
        let likely = unsure.first().copied().filter(|(place, _)| *place == 0 || unsure.len() == 1);
        exact.or(likely).map(|&(place, _)| place)
    }

    /// Says which score is the player's, if one is. A reply that was waiting for this result is then done with.
    pub fn take_result(&mut self, scores: BySide<Score>, number: Option<u32>) -> Option<Side> {
        let is_answered = |table: &Table| {
            let Some(Link::Challenge(reply)) = self.link_of(table) else { return false };
            reply.score == Some(scores.second.shots)
                && number.map_or(reply.sender == scores.second.name, |number| reply.number == Some(number))
        };
        let place = self.tables().position(is_answered);
        if let Some(place) = place {
            self.close(place);
            return Some(Side::Second);
        }
        let was_offered = |score| {
            number.is_some_and(|number| self.own_challenges.contains(&OwnChallenge { number, score }))
        };
        if was_offered(None) || self.tables().any(|table| self.result_of(table) == Some(scores)) {
            return Some(Side::First);
        }
        was_offered(Some(scores.second.shots)).then_some(Side::Second)
    }

    /// Ends a challenge that has had its answer. `place` counts from the table at the front.
    fn close(&mut self, place: usize) {
        match place.checked_sub(1) {
            Some(index) => self.aside.remove(index),
            None => self.put_in_front(self.new_table()),
        };
    }

    pub(super) fn invite(&mut self, secret: Secret) -> Result<(), Refusal> {
        let (Seat::Online(seat @ None), Stage::Waiting(fleet)) = (&mut self.table.seat, &self.table.stage)
        else {
            return Err(Refusal::NotNow);
        };
        let keys = Keys::new(secret, None);
        let mut online = Match::new(secret, keys.author(), Some(Offer::new(&keys, self.options.announce)));
        online.commit(&keys, *fleet, self.names.first);
        *seat = Some(Box::new(online));
        Ok(())
    }

    pub(super) fn accept_invitation(
        &mut self,
        invitation: Invitation,
        secret: Secret,
    ) -> Result<(), Refusal> {
        let is_invited =
            |table: &Table| table.online().is_some_and(|online| online.invitation == invitation.key);
        let mut left = self.left_matches.iter().map(|left| &left.table);
        let is_on_offer =
            self.tables().any(|table| self.link_of(table) == Some(Link::Invitation(invitation)));
        if is_on_offer || left.any(|table| is_invited(table) && table.online().is_some_and(Match::is_host)) {
            return Err(Refusal::OwnLink);
        }
        if !self.bring_forward(is_invited) {
            self.switch_to(Table::new(
                invitation.ruleset,
                Seat::Online(Some(Box::new(Match::new(secret, invitation.key, None)))),
            ));
        }
        Ok(())
    }

    /// Brings the wanted table to the front, and says whether there is such a table.
    pub(super) fn bring_forward(&mut self, is_wanted: impl Fn(&Table) -> bool) -> bool {
        if let Some(index) = self.aside.iter().position(&is_wanted) {
            self.resume(index);
        }
        is_wanted(&self.table)
    }
}
