//! The names of cells, sides, levels, rules, ships and outcomes.

use kletka::sea::{
    Cell, Class, Game, Level, Name, Opponent, Outcome, Ruleset, Side, Table, Wreck, online::Match,
};

use crate::text::{
    Lang, Phrase, Say, Text,
    sea::{self as t, rulesets},
};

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
        (Opponent::Daily, _) => {
            table.daily().map(|attempt| super::daily::title(attempt.day)).unwrap_or_default()
        }
        (Opponent::Online | Opponent::Challenge, _) => {
            let sender = table.exchange().and_then(|exchange| Some(exchange.received?.sender));
            name_or(table.online().and_then(Match::friend).or(sender).unwrap_or_default(), t::friends::FRIEND)
        }
    }
}

pub fn fleet_title(game: &Game, owner: Side) -> Phrase {
    if game.is_own_board(owner) { t::YOUR_FLEET.into() } else { name(game, owner) }
}

pub fn outcome(outcome: Outcome) -> Text {
    match outcome {
        Outcome::Miss => t::MISS,
        Outcome::Hit => t::HIT,
        Outcome::Sunk(wreck) => wreck.class.map_or(t::SUNK, |class| words_for(class).sunk),
    }
}

struct ClassWords {
    name: Text,
    sunk: Text,
    /// What the ship's owner says when it sinks.
    cry: Text,
}

fn words_for(class: Class) -> ClassWords {
    use rulesets::*;
    let [name, sunk, cry] = match class {
        Class::Carrier => [CARRIER, CARRIER_SUNK, MY_CARRIER],
        Class::Battleship => [BATTLESHIP, BATTLESHIP_SUNK, MY_BATTLESHIP],
        Class::Cruiser => [CRUISER, CRUISER_SUNK, MY_CRUISER],
        Class::Submarine => [SUBMARINE, SUBMARINE_SUNK, MY_SUBMARINE],
        Class::Destroyer => [DESTROYER, DESTROYER_SUNK, MY_DESTROYER],
    };
    ClassWords { name, sunk, cry }
}

pub fn class(class: Class) -> Text {
    words_for(class).name
}

/// What is written over the board where a ship has sunk. `is_own` is for the player's own ship.
pub fn cry(wreck: Wreck, is_own: bool) -> Phrase {
    if is_own {
        return rulesets::SHIP_IS_LOST.with(&[&wreck.class.map_or(rulesets::A_SHIP, class)]);
    }
    wreck.class.map_or(rulesets::SHIP_IS_SUNK, |class| words_for(class).cry).into()
}

/// The ship that has this number in the ruleset.
pub fn ship(ruleset: Ruleset, index: usize) -> Phrase {
    let decks = ruleset.ships()[index];
    match ruleset.class(index) {
        Some(class) => rulesets::NAMED_SHIP.with(&[&words_for(class).name, &decks]),
        None => t::SHIP.with(&[&decks]),
    }
}

pub fn ruleset(ruleset: Ruleset) -> Text {
    match ruleset {
        Ruleset::School => rulesets::SCHOOL,
        Ruleset::Classic => rulesets::CLASSIC,
        Ruleset::Salvo => rulesets::SALVO,
    }
}

/// A sentence, and another that names the rules.
pub fn with_rules(sentence: &dyn Say, rules: Ruleset) -> Phrase {
    rulesets::WITH_RULES.with(&[sentence, &ruleset(rules)])
}

pub fn level(level: Level) -> Text {
    match level {
        Level::Recruit => t::RECRUIT,
        Level::Cadet => t::CADET,
        Level::Captain => t::CAPTAIN,
        Level::Admiral => t::ADMIRAL,
    }
}
