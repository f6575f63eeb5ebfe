//! What is said when a battle is over.

use kletka::sea::{
    GIVEN_UP, Game, Logbook, Opponent, Side,
    online::{Breakdown, Match},
};

use super::{daily, friends::why_closed, level, name};
use crate::{
    browser::clock,
    text::{
        Phrase,
        sea::{self as t, friends},
        site,
    },
};

pub(super) fn headline(game: &Game) -> Phrase {
    let table = game.table();
    if table.is_win_unchecked() {
        let has_left = table.online().is_some_and(Match::friend_has_left);
        return if has_left { friends::NO_RESULT } else { friends::MAY_HAVE_WON }
            .with(&[&name(game, Side::Second)]);
    }
    let winner = match (game.challenge_result(), table.score()) {
        (Some(scores), _) => scores.winner(),
        (None, Some(_)) if table.winner() == Some(Side::Second) => return friends::GIVEN_UP.into(),
        (None, Some(shots)) => return friends::DONE_IN.with(&[&shots]),
        (None, None) => table.winner(),
    };
    match (winner, table.online().map(|online| online.breakdown())) {
        (Some(Side::First), _) if game.opponent() != Opponent::Person => t::YOU_WIN.into(),
        (None, Some(Some(Breakdown::Foul(_)))) if table.ending().is_none() => friends::FOUL_PLAY.into(),
        (None, Some(_)) if table.ending().is_none() => friends::NO_BATTLE.into(),
        _ => verdict(winner.map(|winner| name(game, winner))),
    }
}

pub fn verdict(winner: Option<Phrase>) -> Phrase {
    winner.map_or(friends::A_DRAW.into(), |winner| t::WINS.with(&[&winner]))
}

pub fn needed(name: &Phrase, shots: u8) -> Phrase {
    if shots == GIVEN_UP { friends::NEEDED_EVERY_CELL } else { friends::NEEDED }.with(&[name, &shots])
}

pub(super) fn series(game: &Game) -> Phrase {
    let wins = game.table().series();
    friends::SERIES.with(&[&name(game, Side::First), &wins.first, &wins.second, &name(game, Side::Second)])
}

/// The lines under the result. `admirals_score` is what the admiral needs for the same fleet, once that is known.
pub fn record(game: &Game, logbook: &Logbook, admirals_score: Option<u8>) -> Vec<Phrase> {
    match game.opponent() {
        Opponent::Computer(computer) => {
            let tally = logbook.tally(game.ruleset(), computer);
            let record = if tally.draws > 0 { t::rulesets::RECORD_WITH_DRAWS } else { t::RECORD };
            vec![record.with(&[&level(computer), &tally.wins, &tally.losses, &tally.draws])]
        }
        Opponent::Daily => {
            let (hours, minutes) = clock::until_tomorrow();
            let streak = site::STREAK.with(&[&game.streak().length(clock::today())]);
            vec![daily::par(game.table(), admirals_score), streak, site::NEXT_DAILY.with(&[&hours, &minutes])]
        }
        Opponent::Person => vec![series(game)],
        Opponent::Online => online_record(game),
        Opponent::Challenge => {
            let line = |side| Some(needed(&name(game, side), game.challenge_result()?[side].shots));
            let admiral = admirals_score
                .map_or(friends::ADMIRAL_IS_TRYING.into(), |shots| friends::ADMIRAL_NEEDED.with(&[&shots]));
            Side::BOTH.into_iter().filter_map(line).chain([admiral]).collect()
        }
    }
}

fn online_record(game: &Game) -> Vec<Phrase> {
    let mut lines = Vec::new();
    if let (Some(online), Some(_)) = (game.table().online(), game.table().ending()) {
        let friend = name(game, Side::Second);
        lines.push(series(game));
        lines.push(
            if online.is_verified() { friends::VERIFIED } else { friends::UNVERIFIED }.with(&[&friend]),
        );
        if game.table().is_win_unchecked() {
            lines.push(friends::COUNTS_ONCE_CHECKED.into());
        }
        if online.friend_wants_a_rematch() {
            lines.push(friends::WANTS_A_REMATCH.with(&[&friend]));
        }
    }
    lines.extend(why_closed(game));
    lines
}
