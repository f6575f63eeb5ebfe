//! What is said of each opponent, and what the computer says.

use kletka::sea::{BySide, Game, Level, Opponent, Remark, Side, online::Match};

use super::{friends::rematch, name, results::series, with_rules};
use crate::text::{
    Phrase, Text,
    sea::{self as t, friends, remarks},
    site,
};

pub fn about(game: &Game, has_relay: bool) -> Phrase {
    let table = game.table();
    match game.opponent() {
        _ if table.online().is_some_and(Match::is_at_a_rematch) => {
            site::SENTENCES.with(&[&rematch(game), &series(game)])
        }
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
        Opponent::Daily => t::daily::INVITATION.into(),
    }
}

pub fn remark(Remark { level, set, mood }: Remark) -> Text {
    let sets = match level {
        Level::Recruit => &remarks::RECRUIT,
        Level::Cadet => &remarks::CADET,
        Level::Captain => &remarks::CAPTAIN,
        Level::Admiral => &remarks::ADMIRAL,
    };
    sets[usize::from(set)][mood as usize]
}
