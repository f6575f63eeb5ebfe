//! An online match, to and from storage.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use serde::{Serialize, de::DeserializeOwned};

use super::v4;
use crate::{
    Damaged,
    sea::{
        BySide,
        online::{Breakdown, Foul, Match, Secret},
    },
};

pub fn read_match(stored: v4::Match) -> Result<Match, Damaged> {
    Ok(Match {
        secret: Secret(decode(&stored.secret)?),
        invitation: decode(&stored.invitation)?,
        own: decode(&stored.own)?,
        theirs: stored.theirs.as_deref().map(decode).transpose()?,
        round: stored.round,
        starter: stored.starter.map(Into::into),
        is_verified: stored.is_verified,
        is_delivered: stored.is_delivered,
        breakdown: stored.breakdown.map(read_breakdown).transpose()?,
        friends_wish: stored.friends_wish,
        reactions: BySide { first: stored.reactions[0], second: stored.reactions[1] },
        own_reaction: None,
    })
}

pub fn write_match(online: &Match) -> v4::Match {
    v4::Match {
        secret: encode(&online.secret.0),
        invitation: encode(&online.invitation),
        own: encode(&online.own),
        theirs: online.theirs.as_ref().map(encode),
        round: online.round,
        starter: online.starter.map(Into::into),
        is_verified: online.is_verified,
        is_delivered: online.is_delivered,
        breakdown: online.breakdown.map(write_breakdown),
        friends_wish: online.friends_wish,
        reactions: [online.reactions.first, online.reactions.second],
    }
}

fn decode<T: DeserializeOwned>(text: &str) -> Result<T, Damaged> {
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(text).map_err(|_| Damaged("match"))?;
    postcard::from_bytes(&bytes).map_err(|_| Damaged("match"))
}

fn encode(value: &impl Serialize) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(postcard::to_allocvec(value).expect("a match is plain data"))
}

fn read_breakdown(stored: v4::Breakdown) -> Result<Breakdown, Damaged> {
    Ok(match stored {
        v4::Breakdown::Lie(cell) => Breakdown::Foul(Foul::Lie(cell.try_into()?)),
        v4::Breakdown::MovedShips => Breakdown::Foul(Foul::MovedShips),
        v4::Breakdown::IllegalFleet => Breakdown::Foul(Foul::IllegalFleet),
        v4::Breakdown::ImpossibleAnswers => Breakdown::Foul(Foul::ImpossibleAnswers),
        v4::Breakdown::IllegalShot => Breakdown::Foul(Foul::IllegalShot),
        v4::Breakdown::InventedMove => Breakdown::Foul(Foul::InventedMove),
        v4::Breakdown::ChangedStory => Breakdown::Foul(Foul::ChangedStory),
        v4::Breakdown::RiggedToss => Breakdown::Foul(Foul::RiggedToss),
        v4::Breakdown::SeatTaken => Breakdown::SeatTaken,
        v4::Breakdown::LeftBehind => Breakdown::LeftBehind,
        v4::Breakdown::Disagreement => Breakdown::Disagreement,
    })
}

fn write_breakdown(breakdown: Breakdown) -> v4::Breakdown {
    match breakdown {
        Breakdown::Foul(Foul::Lie(cell)) => v4::Breakdown::Lie(cell.index() as u8),
        Breakdown::Foul(Foul::MovedShips) => v4::Breakdown::MovedShips,
        Breakdown::Foul(Foul::IllegalFleet) => v4::Breakdown::IllegalFleet,
        Breakdown::Foul(Foul::ImpossibleAnswers) => v4::Breakdown::ImpossibleAnswers,
        Breakdown::Foul(Foul::IllegalShot) => v4::Breakdown::IllegalShot,
        Breakdown::Foul(Foul::InventedMove) => v4::Breakdown::InventedMove,
        Breakdown::Foul(Foul::ChangedStory) => v4::Breakdown::ChangedStory,
        Breakdown::Foul(Foul::RiggedToss) => v4::Breakdown::RiggedToss,
        Breakdown::SeatTaken => v4::Breakdown::SeatTaken,
        Breakdown::LeftBehind => v4::Breakdown::LeftBehind,
        Breakdown::Disagreement => v4::Breakdown::Disagreement,
    }
}
