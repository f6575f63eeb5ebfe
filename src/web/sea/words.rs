//! The two message blocks, and the names of cells, ships and sides.

use kletka::sea::{Cell, Game, Level, Opponent, Outcome, Refusal, Side, Stage};

use super::state::Sea;
use crate::text::{Lang, Phrase, Say, Text, sea as t, site};

pub fn level(level: Level) -> Text {
    match level {
        Level::Cadet => t::CADET,
        Level::Captain => t::CAPTAIN,
        Level::Admiral => t::ADMIRAL,
    }
}

pub fn about(opponent: Opponent) -> Text {
    match opponent {
        Opponent::Computer(Level::Cadet) => t::ABOUT_CADET,
        Opponent::Computer(Level::Captain) => t::ABOUT_CAPTAIN,
        Opponent::Computer(Level::Admiral) => t::ABOUT_ADMIRAL,
        Opponent::Person => t::ABOUT_FRIEND,
    }
}

pub fn row_letter(row: i32, lang: Lang) -> String {
    t::ROW_LETTERS.say(lang).chars().skip(row as usize).take(1).collect()
}

impl Say for Cell {
    fn say(&self, lang: Lang) -> String {
        format!("{}{}", row_letter(self.row(), lang), self.column() + 1)
    }
}

pub fn name(game: &Game, side: Side) -> Text {
    match (game.opponent(), side) {
        (Opponent::Person, Side::First) => t::PLAYER_ONE,
        (Opponent::Person, Side::Second) => t::PLAYER_TWO,
        (Opponent::Computer(_), Side::First) => t::YOU,
        (Opponent::Computer(computer), Side::Second) => level(computer),
    }
}

pub fn fleet_title(game: &Game, owner: Side) -> Text {
    match (game.opponent(), owner) {
        (Opponent::Computer(_), Side::First) => t::YOUR_FLEET,
        _ => name(game, owner),
    }
}

/// The upper block.
pub fn headline(game: &Game) -> Phrase {
    let alone = game.opponent() != Opponent::Person;
    let actor = name(game, game.actor().unwrap_or(Side::First));
    match (game.stage(), game.battle().and_then(|battle| battle.log().winner())) {
        _ if game.viewer().is_none() => t::PASS_THE_DEVICE.with(&[&actor]),
        (_, Some(Side::First)) if alone => t::YOU_WIN.into(),
        (_, Some(winner)) => t::WINS.with(&[&name(game, winner)]),
        (Stage::Fighting(_), _) => t::TO_BATTLE.into(),
        _ if alone => t::PLACE_YOUR_FLEET.into(),
        _ => t::NAME_PLACE_YOUR_FLEET.with(&[&actor]),
    }
}

/// The lower block: what the last shot did, and whose shot it is.
pub fn report(sea: Sea) -> Phrase {
    let game = sea.game();
    let Some(battle) = game.battle() else {
        return sea.refusal().map(|refusal| reason(refusal).into()).unwrap_or_default();
    };
    let last: Phrase = match (sea.refusal(), battle.log().resigned(), battle.log().shots().last()) {
        (Some(refusal), ..) => reason(refusal).into(),
        (_, Some(side), _) => t::RESIGNED.with(&[&name(&game, side)]),
        (.., Some(shot)) => t::SHOT.with(&[&name(&game, shot.by), &shot.cell, &outcome(shot.outcome)]),
        _ => Phrase::default(),
    };
    let next = match (battle.log().turn(), battle.log().winner()) {
        (Some(Side::First), _) if game.opponent() != Opponent::Person => t::YOUR_SHOT.into(),
        (Some(side), _) => t::WHOSE_SHOT.with(&[&name(&game, side)]),
        (_, Some(winner)) if battle.log().resigned().is_none() => {
            t::ALL_FOUND.with(&[&battle.log().shots_by(winner).count()])
        }
        _ => Phrase::default(),
    };
    site::SENTENCES.with(&[&last, &next])
}

pub fn outcome(outcome: Outcome) -> Text {
    match outcome {
        Outcome::Miss => t::MISS,
        Outcome::Hit => t::HIT,
        Outcome::Sunk => t::SUNK,
    }
}

fn reason(refusal: Refusal) -> Text {
    match refusal {
        Refusal::DoesNotFit => t::DOES_NOT_FIT,
        Refusal::FleetIsIncomplete => t::FLEET_IS_INCOMPLETE,
        Refusal::NothingToUndo => site::NOTHING_TO_UNDO,
        Refusal::AlreadyShot => t::ALREADY_SHOT,
        Refusal::Marked => t::MARKED,
        Refusal::NotYourTurn => t::NOT_YOUR_TURN,
        Refusal::AwaitsAnswer => t::AWAITS_ANSWER,
        Refusal::NotNow => t::NOT_NOW,
    }
}
