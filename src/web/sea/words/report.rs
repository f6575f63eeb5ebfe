//! The lower message block: what the last volley did, and whose turn it is.

use kletka::sea::{Ending, Game, Log, Opponent, Outcome, Shot, Side, Turn};

use super::{name, outcome};
use crate::text::{
    Phrase, Text,
    sea::{self as t, friends, rulesets},
    site,
};

/// A `notice` takes the place of the first part.
pub fn report(game: &Game, notice: Option<Text>) -> Phrase {
    let Some(log) = game.table().log() else { return notice.map(Phrase::from).unwrap_or_default() };
    let last = notice.map_or_else(|| what_happened(game, log), Phrase::from);
    let next = match (game.actor(), game.table().ending()) {
        (Some(side), _) => whose_turn(game, log, side, notice.is_some()),
        (_, Some(Ending::Draw)) => rulesets::BOTH_FLEETS_SUNK.into(),
        (_, Some(Ending::Won(winner))) if log.resigned().is_none() => {
            // In a salvo battle's last turn it is the loser who has just fired.
            let has_just_fired = log.shots().last().is_some_and(|shot| shot.by == winner);
            if has_just_fired { t::ALL_FOUND } else { rulesets::ALL_FOUND_BY }
                .with(&[&log.shots_by(winner).count()])
        }
        _ => Phrase::default(),
    };
    site::SENTENCES.with(&[&last, &next])
}

fn is_salvo(log: &Log) -> bool {
    log.terms().ruleset.turn() == Turn::Salvo
}

fn what_happened(game: &Game, log: &Log) -> Phrase {
    match (log.resigned(), game.aimed().cells().next(), log.shots().last()) {
        (Some(side), ..) => t::RESIGNED.with(&[&name(game, side)]),
        (.., Some(shot)) if is_salvo(log) => salvo(&name(game, shot.by), log.last_volley(shot.by)),
        (_, Some(cell), _) if !is_salvo(log) => t::AIMED_AT.with(&[&cell]),
        (.., Some(shot)) => t::SHOT.with(&[&name(game, shot.by), &shot.cell, &outcome(shot.outcome)]),
        _ => Phrase::default(),
    }
}

fn salvo(shooter: &Phrase, volley: &[Shot]) -> Phrase {
    let hits = volley.iter().filter(|shot| shot.outcome != Outcome::Miss).count();
    let sinkings: Vec<_> = volley.iter().filter(|shot| shot.outcome.wreck().is_some()).collect();
    let sunk: Phrase = match sinkings[..] {
        [] => return rulesets::SALVO_REPORT.with(&[shooter, &hits, &volley.len()]),
        [only] => outcome(only.outcome).into(),
        _ => rulesets::SHIPS_SUNK.with(&[&sinkings.len()]),
    };
    rulesets::SALVO_WITH_SINKINGS.with(&[shooter, &hits, &volley.len(), &sunk])
}

fn whose_turn(game: &Game, log: &Log, side: Side, is_brief: bool) -> Phrase {
    let is_first = !is_brief && log.shots_by(side).next().is_none();
    match log.terms().ruleset.turn() {
        _ if side != game.player() => t::WHOSE_SHOT.with(&[&name(game, side)]),
        _ if !log.called().is_empty() => friends::AWAITING_THE_ANSWER.into(),
        Turn::Salvo => how_to_aim(game, log, side),
        _ if game.opponent() == Opponent::Person => t::WHOSE_SHOT.with(&[&name(game, side)]),
        _ if !is_first || log.terms().is_solo => t::YOUR_SHOT.into(),
        Turn::OneShot => rulesets::FIRST_CLASSIC_SHOT.into(),
        Turn::UntilAMiss if game.lesson().is_some() => t::YOUR_FIRST_SHOT.into(),
        Turn::UntilAMiss => t::YOUR_SHOT.into(),
    }
}

fn how_to_aim(game: &Game, log: &Log, side: Side) -> Phrase {
    let (aimed, size) = (game.aimed().len() as usize, log.volley_size(side));
    let is_last_turn = log.has_found_all(side.other());
    let can_draw = log.decks_found(side) + size as u32 >= log.terms().ruleset.decks();
    match aimed {
        0 if is_last_turn && can_draw => rulesets::LAST_TURN.into(),
        0 if is_last_turn => rulesets::LAST_TURN_IN_VAIN.into(),
        0 if game.opponent() == Opponent::Person => rulesets::SALVO_OF.with(&[&name(game, side), &size]),
        0 => rulesets::YOUR_SALVO.with(&[&size]),
        _ if aimed < size => rulesets::AIM_MORE.with(&[&(size - aimed)]),
        _ => rulesets::READY_TO_FIRE.into(),
    }
}
