//! The game in words. This file has the headline, the pencil notes and the refusals.

pub mod daily;
mod friends;
mod names;
mod opponents;
pub mod puzzle;
mod report;
mod results;
mod review;

use kletka::sea::{Game, Lesson, Opponent, Refusal, Ruleset, Side, Stage, Turn};

pub use self::{
    friends::{advice, brief, loss_on_leaving, presence, reaction, short_series, sinkings, unfinished, wait},
    names::{class, cry, fleet_title, level, name, name_or, outcome, row_letter, ruleset, ship, with_rules},
    opponents::{about, remark},
    report::report,
    results::{needed, record, verdict},
    review::{account, costliest, percent, summary, working},
};
use crate::text::{Phrase, Text, sea as t, site};

/// The upper block.
pub fn headline(game: &Game) -> Phrase {
    let player = name(game, game.player());
    let is_shared = game.opponent() == Opponent::Person;
    match game.stage() {
        _ if game.is_covered() => t::friends::PASS_THE_DEVICE.with(&[&player]),
        _ if game.actor().is_none() => results::headline(game),
        _ if game.opponent() == Opponent::Daily => name(game, Side::Second),
        Stage::Fighting(_) => t::TO_BATTLE.into(),
        Stage::Waiting(_) => friends::headline(game).into(),
        _ if game.is_at_the_opening() => t::A_NEW_BATTLE.into(),
        _ if is_shared => t::friends::NAME_PLACE_YOUR_FLEET.with(&[&player]),
        _ => t::PLACE_YOUR_FLEET.into(),
    }
}

pub fn lesson(lesson: Lesson) -> Text {
    match lesson {
        Lesson::ShipsNeverTouch => t::NOTE_ON_TOUCHING,
        Lesson::SinkingsAreSilent => t::NOTE_ON_SILENCE,
        Lesson::Checklist => t::NOTE_ON_THE_LIST,
        Lesson::AutoMark => t::OFFER_OF_MARKS,
    }
}

pub fn reason(refusal: Refusal, ruleset: Ruleset) -> Text {
    match refusal {
        Refusal::DoesNotFit if ruleset.may_touch() => t::rulesets::DOES_NOT_FIT,
        Refusal::DoesNotFit => t::DOES_NOT_FIT,
        Refusal::FleetIsIncomplete => t::FLEET_IS_INCOMPLETE,
        Refusal::NothingToUndo => site::NOTHING_TO_UNDO,
        Refusal::AlreadyShot => t::ALREADY_SHOT,
        Refusal::Marked => t::MARKED,
        Refusal::RuledOut => t::RULED_OUT_BY_HITS,
        Refusal::NotYourTurn if ruleset.turn() == Turn::Salvo => t::rulesets::OTHER_SIDE_FIRES,
        Refusal::NotYourTurn => t::NOT_YOUR_TURN,
        Refusal::AwaitsAnswer => t::AWAITS_ANSWER,
        Refusal::SalvoIsIncomplete => t::rulesets::SALVO_IS_INCOMPLETE,
        Refusal::SalvoIsFull => t::rulesets::SALVO_IS_FULL,
        Refusal::DayHasNotCome => t::daily::DAY_HAS_NOT_COME,
        Refusal::CellIsGiven => t::puzzle::CELL_IS_GIVEN,
        Refusal::OwnLink => t::friends::OWN_LINK,
        Refusal::NotNow => t::NOT_NOW,
    }
}
