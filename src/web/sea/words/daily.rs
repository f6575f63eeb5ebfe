//! What is said of a day's fleet.

use std::cmp::Ordering;

use kletka::{
    daily::{DailyAttempt, Day},
    sea::{Game, Side, Table},
};

use crate::{
    browser::clock,
    text::{
        Phrase, Text,
        sea::{daily as t, friends},
        site,
    },
};

pub(super) fn title(day: Day) -> Phrase {
    if day == clock::today() { t::TODAYS_FLEET.into() } else { t::FLEET_OF.with(&[&day]) }
}

/// The shots of an attempt that has sunk the whole fleet.
fn shots_to_sink(table: &Table) -> Option<u8> {
    table.score().filter(|_| table.winner() == Some(Side::First))
}

/// How far the player has come with today's fleet, if they have begun.
pub fn progress(game: &Game, today: Day) -> Option<Phrase> {
    let table = game.table_of_day(today)?;
    Some(match (shots_to_sink(table), table.log().filter(|log| !log.is_over())) {
        (Some(shots), _) => friends::DONE_IN.with(&[&shots]),
        (_, Some(log)) => t::BEGUN.with(&[&(log.shots().len() + 1)]),
        (None, None) => friends::GIVEN_UP.into(),
    })
}

/// Par, and how the player's score compares with it. `par` is `None` while the admiral is still shooting.
pub fn par(table: &Table, par: Option<u8>) -> Phrase {
    let Some(par) = par else { return friends::ADMIRAL_IS_TRYING.into() };
    let Some(shots) = shots_to_sink(table) else { return t::PAR.with(&[&par]) };
    match shots.cmp(&par) {
        Ordering::Less => t::UNDER_PAR.with(&[&(par - shots), &par]),
        Ordering::Equal => t::AT_PAR.with(&[&par]),
        Ordering::Greater => t::OVER_PAR.with(&[&(shots - par), &par]),
    }
}

pub(super) fn which_attempt(attempt: DailyAttempt) -> Text {
    if attempt.is_first { site::FIRST_ATTEMPT } else { t::LATER_ATTEMPT }
}

/// The line to share, which gives away no cell.
pub fn line(table: &Table, attempt: DailyAttempt, par: u8, skill: u8) -> Phrase {
    match shots_to_sink(table) {
        Some(shots) => t::LINE.with(&[&attempt.day, &shots, &par, &skill, &which_attempt(attempt)]),
        None => t::LINE_OF_GIVING_UP.with(&[&attempt.day, &par]),
    }
}
