//! How things stand with a friend.

use kletka::sea::{
    Game, Link, Opponent, Ruleset, Side, Table,
    online::{Breakdown, Foul, Match, Reaction},
    relay::{RelayFault, Status},
};

use super::names::{name, name_at, ruleset, with_rules};
use crate::{
    sea::relay::Contact,
    text::{
        Phrase, Text,
        sea::{friends as t, rulesets},
        site,
    },
};

/// The upper block, while the next move is the friend's.
pub(super) fn headline(game: &Game) -> Text {
    match game.link() {
        Some(Link::Challenge(_)) => t::SEND_THE_CHALLENGE,
        _ if game.table().online().is_none_or(|online| online.open_invitation().is_some()) => {
            t::INVITE_A_FRIEND
        }
        _ => t::WAITING,
    }
}

/// What the player is waiting for, or why there is nothing to wait for.
pub fn wait(game: &Game) -> Phrase {
    let online = game.table().online();
    match (why_closed(game), game.link()) {
        (Some(why_closed), _) => why_closed,
        (_, Some(Link::Challenge(challenge))) => {
            let next = if challenge.score.is_some() { t::HOW_TO_REPLY } else { t::HOW_TO_CHALLENGE };
            site::SENTENCES.with(&[&next, &t::ON_TRUST])
        }
        _ if online.is_none_or(|online| online.open_invitation().is_some()) => t::HOW_TO_INVITE.into(),
        _ if online.and_then(Match::friend).is_none() => t::HOST_IS_UNHEARD.into(),
        _ if online.is_some_and(Match::awaits_consent_to_a_rematch) => rematch(game),
        _ => t::WAITING_FOR.with(&[&name(game, Side::Second)]),
    }
}

/// Why an online match cannot go on, if it cannot.
pub(super) fn why_closed(game: &Game) -> Option<Phrase> {
    let online = game.table().online().filter(|online| online.is_closed())?;
    // A cheat chooses their own name, which could be "You" or the player's.
    let is_foul = matches!(online.breakdown(), Some(Breakdown::Foul(_)));
    let friend = if is_foul { t::YOUR_FRIEND.into() } else { name(game, Side::Second) };
    let text = match online.breakdown() {
        Some(Breakdown::Foul(Foul::Lie(cell))) => return Some(t::LIED.with(&[&friend, &cell])),
        Some(Breakdown::Foul(Foul::MovedShips)) => t::MOVED_SHIPS,
        Some(Breakdown::Foul(Foul::IllegalFleet)) => t::ILLEGAL_FLEET,
        Some(Breakdown::Foul(Foul::ImpossibleAnswers)) => t::IMPOSSIBLE_ANSWERS,
        Some(Breakdown::Foul(Foul::IllegalShot)) => t::ILLEGAL_SHOT,
        Some(Breakdown::Foul(Foul::InventedMove)) => t::INVENTED_A_MOVE,
        Some(Breakdown::Foul(Foul::ChangedStory)) => t::CHANGED_STORY,
        Some(Breakdown::Foul(Foul::RiggedToss)) => t::RIGGED_TOSS,
        Some(Breakdown::SeatTaken) => t::SEAT_TAKEN,
        Some(Breakdown::LeftBehind) => t::LEFT_BEHIND,
        Some(Breakdown::Disagreement) => t::DISAGREEMENT,
        None => t::HAS_LEFT,
    };
    Some(text.with(&[&friend]))
}

pub fn presence(game: &Game, contact: Contact) -> Phrase {
    let online = game.table().online();
    let text = match contact {
        _ if online.is_some_and(Match::is_closed) => return Phrase::default(),
        Contact::NoRelay => t::LACKS_A_RELAY,
        Contact::Elsewhere => t::IN_ANOTHER_TAB,
        Contact::Relay(status) => match status {
            Status::Connecting => t::CONNECTING,
            Status::Failing(RelayFault::Unreachable) => t::UNREACHABLE,
            Status::Failing(RelayFault::LoginRefused) => t::LOGIN_REFUSED,
            Status::Failing(RelayFault::SubscriptionRefused) => t::SUBSCRIPTION_REFUSED,
            Status::Failing(RelayFault::PublicationRefused) => t::PUBLICATION_REFUSED,
            Status::FriendIsNewer => t::FRIEND_IS_NEWER,
            Status::FriendIsHere if online.is_some_and(Match::friend_wants_a_rematch) => t::WANTS_A_REMATCH,
            Status::FriendIsHere => t::IS_HERE,
            Status::FriendIsAway if online.and_then(Match::friend).is_none() => t::NOBODY_YET,
            Status::FriendIsAway => t::IS_AWAY,
        },
    };
    text.with(&[&name(game, Side::Second)])
}

pub fn reaction(reaction: Reaction) -> Text {
    match reaction {
        Reaction::Ahoy => t::AHOY,
        Reaction::WellDone => t::WELL_DONE,
        Reaction::Laughter => t::LAUGHTER,
        Reaction::Ouch => t::OUCH,
        Reaction::Waiting => t::STILL_THERE,
        Reaction::GoodGame => t::GOOD_GAME,
    }
}

/// How things stand with a rematch that the player has asked for.
pub(super) fn rematch(game: &Game) -> Phrase {
    let is_unanswered = game.table().online().is_some_and(Match::awaits_consent_to_a_rematch);
    if is_unanswered { t::REMATCH_IS_ASKED } else { t::REMATCH_IS_AGREED }.with(&[&name(game, Side::Second)])
}

/// What the player can do while the relay fails.
pub fn advice(game: &Game, contact: Contact) -> Option<Text> {
    let Contact::Relay(Status::Failing(fault)) = contact else { return None };
    match game.table().online() {
        Some(online) if online.is_closed() => None,
        Some(_) if fault == RelayFault::Unreachable => Some(t::CHECK_THE_NETWORK),
        Some(_) => Some(t::TELL_THE_OWNER),
        None => {
            (game.has_unreported_leaving() && game.battle().is_none()).then_some(t::LEAVING_IS_UNREPORTED)
        }
    }
}

pub fn loss_on_leaving(opponent: Opponent) -> Option<Text> {
    match opponent {
        Opponent::Computer(_) | Opponent::Daily => None,
        Opponent::Person => Some(t::LEAVING_A_PERSON),
        Opponent::Online => Some(t::LEAVING_ONLINE),
        Opponent::Challenge => Some(t::LEAVING_A_CHALLENGE),
    }
}

pub fn short_series(game: &Game) -> Phrase {
    let wins = game.table().series();
    t::SHORT_SERIES.with(&[&wins.first, &wins.second])
}

pub fn sinkings(announces: bool) -> Text {
    if announces { t::SINKINGS_ARE_ANNOUNCED } else { t::SINKINGS_ARE_SILENT }
}

pub fn brief(game: &Game) -> Phrase {
    let is_reply = game.table().exchange().and_then(|exchange| exchange.received?.score).is_some();
    let brief = if is_reply { t::BRIEF_OF_A_REPLY } else { t::BRIEF }.with(&[&name(game, Side::Second)]);
    with_rules(&brief, game.ruleset())
}

/// Tells one game that was put aside from another.
pub fn unfinished(game: &Game, table: &Table) -> Phrase {
    let [first, second] = Side::BOTH.map(|side| name_at(game, table, side));
    let who = match table.opponent() {
        Opponent::Computer(_) | Opponent::Daily => second,
        Opponent::Person => t::TWO_PEOPLE.with(&[&first, &second]),
        Opponent::Online => t::ONLINE_WITH.with(&[&second]),
        Opponent::Challenge => t::CHALLENGE_WITH.with(&[&second]),
    };
    let who = match table.ruleset() {
        Ruleset::School => who,
        rules => rulesets::UNDER_RULES.with(&[&who, &ruleset(rules)]),
    };
    match (table.log(), game.link_of(table)) {
        (_, Some(Link::Result(..))) => t::WITH_A_RESULT_TO_SEND.with(&[&who]),
        (_, Some(Link::Challenge(_))) => t::AWAITING_AN_ANSWER.with(&[&who]),
        (Some(log), _) if log.is_over() && table.exchange().is_some() => {
            t::WITH_A_REPLY_TO_SEND.with(&[&who])
        }
        (Some(log), _) => t::AFTER_SHOTS.with(&[&who, &log.shots().len()]),
        (None, _) => t::BEFORE_A_BATTLE.with(&[&who]),
    }
}
