//! The names of cells, sides, levels and outcomes.

use kletka::sea::{Cell, Game, Level, Name, Opponent, Outcome, Side, Table, online::Match};

use crate::text::{Lang, Phrase, Say, Text, sea as t};

pub fn row_letter(row: i32, lang: Lang) -> String {
    t::ROW_LETTERS.say(lang).chars().skip(row as usize).take(1).collect()
}

impl Say for Cell {
    fn say(&self, lang: Lang) -> String {
        format!("{}{}", row_letter(self.row(), lang), self.column() + 1)
    }
}

pub fn name_or(name: Name, nameless: Text) -> Phrase {
    if name.is_empty() { nameless.into() } else { t::AS_IT_IS.with(&[&name.as_str().to_owned()]) }
}

pub fn name(game: &Game, side: Side) -> Phrase {
    name_at(game, game.table(), side)
}

/// Two people at one device who have typed the same name are told apart by the second one's number.
pub fn name_at(game: &Game, table: &Table, side: Side) -> Phrase {
    match (table.opponent(), side) {
        (Opponent::Person, Side::First) => name_or(game.name(side), t::friends::PLAYER_ONE),
        (Opponent::Person, Side::Second) if game.name(side) == game.name(Side::First) => {
            t::friends::PLAYER_TWO.into()
        }
        (Opponent::Person, Side::Second) => name_or(game.name(side), t::friends::PLAYER_TWO),
        (_, Side::First) => t::YOU.into(),
        (Opponent::Computer(computer), _) => level(computer).into(),
        (Opponent::Online | Opponent::Challenge, _) => {
            let sender = table.exchange().and_then(|exchange| Some(exchange.received?.sender));
            name_or(table.online().and_then(Match::friend).or(sender).unwrap_or_default(), t::friends::FRIEND)
        }
    }
}

pub fn fleet_title(game: &Game, owner: Side) -> Phrase {
    let is_own = owner == Side::First && game.opponent() != Opponent::Person;
    if is_own { t::YOUR_FLEET.into() } else { name(game, owner) }
}

pub fn outcome(outcome: Outcome) -> Text {
    match outcome {
        Outcome::Miss => t::MISS,
        Outcome::Hit => t::HIT,
        Outcome::Sunk(_) => t::SUNK,
    }
}

pub fn level(level: Level) -> Text {
    match level {
        Level::Recruit => t::RECRUIT,
        Level::Cadet => t::CADET,
        Level::Captain => t::CAPTAIN,
        Level::Admiral => t::ADMIRAL,
    }
}
