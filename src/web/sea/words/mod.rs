//! The game in words. This file has the two message blocks.

mod friends;
mod names;
mod opponents;
mod results;
mod review;

use kletka::sea::{Game, Lesson, Opponent, Refusal, Side, Stage};

pub use self::{
    friends::{advice, brief, loss_on_leaving, presence, short_series, sinkings, unfinished, wait},
    names::{fleet_title, level, name, name_or, outcome, row_letter},
    opponents::{about, remark},
    results::{needed, record, verdict},
    review::{account, costliest, percent, summary},
};
use crate::text::{Phrase, Text, sea as t, site};

/// The upper block.
pub fn headline(game: &Game) -> Phrase {
    let player = name(game, game.player());
    let is_shared = game.opponent() == Opponent::Person;
    match game.stage() {
        _ if game.is_covered() => t::friends::PASS_THE_DEVICE.with(&[&player]),
        _ if game.actor().is_none() => results::headline(game),
        Stage::Fighting(_) => t::TO_BATTLE.into(),
        Stage::Waiting(_) => friends::headline(game).into(),
        Stage::Choosing if !game.table().is_seat_taken() => t::A_NEW_BATTLE.into(),
        _ if is_shared => t::friends::NAME_PLACE_YOUR_FLEET.with(&[&player]),
        _ => t::PLACE_YOUR_FLEET.into(),
    }
}

/// The lower block: what the last shot did, and whose shot it is. A `notice` takes the place of the first part.
pub fn report(game: &Game, notice: Option<Text>) -> Phrase {
    let Some(log) = game.table().log() else { return notice.map(Phrase::from).unwrap_or_default() };
    let last = match (notice, log.resigned(), game.pending_shot(), log.shots().last()) {
        (Some(notice), ..) => notice.into(),
        (_, Some(side), ..) => t::RESIGNED.with(&[&name(game, side)]),
        (_, _, Some(cell), _) => t::AIMED_AT.with(&[&cell]),
        (.., Some(shot)) => t::SHOT.with(&[&name(game, shot.by), &shot.cell, &outcome(shot.outcome)]),
        _ => Phrase::default(),
    };
    let next = match (game.actor(), game.table().winner()) {
        (Some(Side::First), _) if log.called().is_some() => t::friends::AWAITING_THE_ANSWER.into(),
        (Some(Side::First), _) if game.opponent() != Opponent::Person => {
            let is_new = game.lesson().is_some() && log.shots_by(Side::First).next().is_none();
            if is_new && notice.is_none() { t::YOUR_FIRST_SHOT } else { t::YOUR_SHOT }.into()
        }
        (Some(side), _) => t::WHOSE_SHOT.with(&[&name(game, side)]),
        (_, Some(winner)) if log.resigned().is_none() => t::ALL_FOUND.with(&[&log.shots_by(winner).count()]),
        _ => Phrase::default(),
    };
    site::SENTENCES.with(&[&last, &next])
}

pub fn lesson(lesson: Lesson) -> Text {
    match lesson {
        Lesson::ShipsNeverTouch => t::NOTE_ON_TOUCHING,
        Lesson::SinkingsAreSilent => t::NOTE_ON_SILENCE,
        Lesson::Checklist => t::NOTE_ON_THE_LIST,
        Lesson::AutoMark => t::OFFER_OF_MARKS,
    }
}

pub fn reason(refusal: Refusal) -> Text {
    match refusal {
        Refusal::DoesNotFit => t::DOES_NOT_FIT,
        Refusal::FleetIsIncomplete => t::FLEET_IS_INCOMPLETE,
        Refusal::NothingToUndo => site::NOTHING_TO_UNDO,
        Refusal::AlreadyShot => t::ALREADY_SHOT,
        Refusal::Marked => t::MARKED,
        Refusal::RuledOut => t::RULED_OUT_BY_HITS,
        Refusal::NotYourTurn => t::NOT_YOUR_TURN,
        Refusal::AwaitsAnswer => t::AWAITS_ANSWER,
        Refusal::OwnLink => t::friends::OWN_LINK,
        Refusal::NotNow => t::NOT_NOW,
    }
}
