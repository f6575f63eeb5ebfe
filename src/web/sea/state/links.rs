//! What a link in the address does to the game.

use kletka::packing::LinkError;
use kletka::sea::{Action, BySide, Link, LinkFault, Score, Side, online::Secret, puzzle::Puzzle};
use leptos::prelude::*;

use super::Sea;
use crate::{
    browser::{clock, links, secret},
    sea::{relay::Relay, words},
    text::{
        Text,
        sea::{self as t, friends},
        site,
    },
};

/// What a link has brought, other than a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LinkNews {
    /// A challenge's scores, and the player's side if they took part.
    Result(BySide<Score>, Option<Side>),
    Trouble(Text),
}

impl Sea {
    /// Takes the link out of the address, so that a reload goes on with the game rather than opening it again.
    pub fn open_link(self) -> Option<LinkNews> {
        let link = Link::read(&links::whole_fragment())?;
        links::drop_fragment();
        let trouble = match link {
            Ok(Link::Result(_, scores, number)) => {
                let mut own = None;
                self.change(|game| {
                    own = game.take_result(scores, number);
                    Vec::new()
                });
                return Some(LinkNews::Result(scores, own));
            }
            Ok(Link::Challenge(challenge)) => self.switch(Action::TakeUpChallenge(challenge))?,
            Ok(Link::Daily(day)) => self.switch(Action::TakeUpDaily { day, today: clock::today() })?,
            Ok(Link::Puzzle { solution, given, day }) => match Puzzle::new(solution, given) {
                Some(puzzle) => {
                    self.puzzles.open(puzzle, day.filter(|&day| day == clock::today()));
                    return None;
                }
                None => site::LINK_DAMAGED,
            },
            Ok(Link::Invitation(_)) if Relay::of_the_site().is_none() => friends::NO_RELAY,
            Ok(Link::Invitation(invitation)) => {
                self.switch(Action::AcceptInvitation(invitation, Secret(secret::bytes())))?
            }
            Err(LinkFault::Packing(LinkError::Damaged)) => site::LINK_DAMAGED,
            Err(LinkFault::Packing(LinkError::Newer)) => site::LINK_NEWER,
            Err(LinkFault::UnknownRules) => t::rulesets::UNKNOWN_RULES,
        };
        Some(LinkNews::Trouble(trouble))
    }

    /// Brings another game to the front, and says so if one had to make way. The result is the reason for a refusal.
    pub fn switch(self, action: Action) -> Option<Text> {
        let (mut trouble, mut has_made_way) = (None, false);
        self.change(|game| {
            let earlier = game.table().clone();
            trouble = game.act(action).err().map(|refusal| words::reason(refusal, game.ruleset()));
            // A host who opens their own invitation is taken to its game.
            if let Action::AcceptInvitation(invitation, _) = action
                && let Some(index) = game
                    .aside()
                    .iter()
                    .position(|table| game.link_of(table) == Some(Link::Invitation(invitation)))
            {
                _ = game.act(Action::Resume(index));
            }
            has_made_way = game.aside().last() == Some(&earlier);
            Vec::new()
        });
        self.puzzles.close();
        self.is_following.set(false);
        self.notice.set(has_made_way.then_some(t::OTHER_WAS_PUT_ASIDE));
        *self.changes_of_game.write() += 1;
        trouble
    }
}
