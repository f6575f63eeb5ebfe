//! The links that a game gives out, and the games that links bring. A link never throws a game away.

use super::{Game, Opponent, Seat, Stage, Table};
use crate::sea::{
    Battle, BySide, Challenge, Exchange, Link, Refusal, Score, Side, Terms,
    challenge::score_of,
    online::{Key, Match, Secret},
};

impl Game {
    /// What the player should now send their friend.
    pub fn link(&self) -> Option<Link> {
        match (&self.table.seat, self.stage()) {
            (Seat::Online(Some(online)), _) => online.open_invitation().map(Link::Invitation),
            (Seat::Challenge(exchange), Stage::Waiting(fleet)) => Some(Link::Challenge(Challenge {
                fleet: *fleet,
                announces: self.agreed_announcing().unwrap_or(self.options.announce),
                sender: self.names.first,
                score: exchange.score,
            })),
            _ => self.challenge_result().map(Link::Result),
        }
    }

    /// The shots that the player needed for the challenge that they have just finished.
    pub fn challenge_score(&self) -> Option<u8> {
        self.table.exchange().and_then(|_| score_of(self.battle()?))
    }

    /// Both scores, the player's first, once the reply to a challenge is finished.
    pub fn challenge_result(&self) -> Option<BySide<Score>> {
        let reply = self.table.exchange()?.received?;
        Some(BySide {
            first: Score { name: self.names.first, shots: self.challenge_score()? },
            second: Score { name: reply.sender, shots: reply.score? },
        })
    }

    /// A challenge that has been begun here goes on where it was left.
    pub fn take_up_challenge(&mut self, challenge: Challenge) -> Result<(), Refusal> {
        if self.link() == Some(Link::Challenge(challenge)) {
            return Err(Refusal::OwnLink);
        }
        let is_the_same = |table: &Table| {
            table
                .exchange()
                .and_then(|exchange| exchange.received)
                .is_some_and(|taken| taken.fleet == challenge.fleet)
        };
        if self.bring_forward(&is_the_same) {
            return Ok(());
        }
        let mut table =
            Table::new(Seat::Challenge(Box::new(Exchange { received: Some(challenge), score: None })));
        let terms = Terms { starter: Side::First, announces: challenge.announces, is_solo: true };
        table.stage = Stage::Fighting(Box::new(Battle::new(
            BySide { first: None, second: Some(challenge.fleet) },
            terms,
        )));
        let is_answered = challenge.score.is_some()
            && self.table.exchange() == Some(&Exchange::default())
            && matches!(self.stage(), Stage::Waiting(_));
        if is_answered {
            self.lay(table);
        } else {
            self.make_way_for(table);
        }
        Ok(())
    }

    /// Says which score is the player's, if one is. A reply that was waiting for this result is then done with.
    pub fn take_result(&mut self, scores: BySide<Score>) -> Option<Side> {
        match self.link()? {
            Link::Result(own) if own == scores => Some(Side::First),
            Link::Challenge(reply)
                if (reply.sender, reply.score) == (scores.second.name, Some(scores.second.shots)) =>
            {
                self.lay(Table::new(Opponent::Challenge.into()));
                Some(Side::Second)
            }
            _ => None,
        }
    }

    /// `secret` is used only if the invitation is new to this device.
    pub fn accept_invitation(&mut self, invitation: Key, secret: Secret) -> Result<(), Refusal> {
        if !self.bring_forward(&|table| table.online().is_some_and(|online| online.invitation == invitation))
        {
            self.make_way_for(Table::new(Seat::Online(Some(Box::new(Match::new(secret, invitation, None))))));
        }
        if self.link() == Some(Link::Invitation(invitation)) { Err(Refusal::OwnLink) } else { Ok(()) }
    }

    /// Says whether there is such a table, which is then the one at the front.
    fn bring_forward(&mut self, is_wanted: &dyn Fn(&Table) -> bool) -> bool {
        if let Some(index) = self.aside.iter().position(is_wanted) {
            self.resume(index);
        }
        is_wanted(&self.table)
    }
}
