//! What is said of each opponent, and what the computer says.

use kletka::sea::{BySide, Game, Level, Log, Opponent, Side};

use super::{name, results::series, with_rules};
use crate::text::{
    Phrase, Text,
    sea::{self as t, friends, remarks::*},
};

/// A side that has found this many more decks is clearly ahead.
const CLEAR_LEAD: u32 = 4;

pub fn about(game: &Game, has_relay: bool) -> Phrase {
    let table = game.table();
    match game.opponent() {
        _ if table.series() != BySide::default() => series(game),
        Opponent::Computer(Level::Recruit) => t::ABOUT_RECRUIT.into(),
        Opponent::Computer(Level::Cadet) => t::ABOUT_CADET.into(),
        Opponent::Computer(Level::Captain) => t::ABOUT_CAPTAIN.into(),
        Opponent::Computer(Level::Admiral) => t::ABOUT_ADMIRAL.into(),
        Opponent::Person => friends::ABOUT_A_FRIEND_HERE.into(),
        Opponent::Online if !has_relay => friends::NO_RELAY.into(),
        Opponent::Online if table.is_seat_taken() => {
            with_rules(&friends::INVITED.with(&[&name(game, Side::Second)]), game.ruleset())
        }
        Opponent::Online => friends::ABOUT_ONLINE.into(),
        Opponent::Challenge if table.is_seat_taken() => friends::ABOUT_A_REPLY.into(),
        Opponent::Challenge => friends::ABOUT_A_CHALLENGE.into(),
    }
}

/// A remark follows from the score alone, and so tells nothing that the page does not show.
pub fn remark(level: Level, log: &Log) -> Text {
    let [even, ahead, behind, late, won, lost] = match level {
        Level::Recruit => {
            [RECRUIT_EVEN, RECRUIT_AHEAD, RECRUIT_BEHIND, RECRUIT_LATE, RECRUIT_WON, RECRUIT_LOST]
        }
        Level::Cadet => [CADET_EVEN, CADET_AHEAD, CADET_BEHIND, CADET_LATE, CADET_WON, CADET_LOST],
        Level::Captain => {
            [CAPTAIN_EVEN, CAPTAIN_AHEAD, CAPTAIN_BEHIND, CAPTAIN_LATE, CAPTAIN_WON, CAPTAIN_LOST]
        }
        Level::Admiral => {
            [ADMIRAL_EVEN, ADMIRAL_AHEAD, ADMIRAL_BEHIND, ADMIRAL_LATE, ADMIRAL_WON, ADMIRAL_LOST]
        }
    };
    let [players, computers] = Side::BOTH.map(|side| log.decks_found(side));
    match log.winner() {
        Some(Side::Second) => won,
        Some(Side::First) => lost,
        None if computers >= players + CLEAR_LEAD => ahead,
        None if players >= computers + CLEAR_LEAD => behind,
        None if players.max(computers) + CLEAR_LEAD >= log.terms().ruleset.decks() => late,
        None => even,
    }
}
