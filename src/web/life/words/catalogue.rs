//! Figures and the catalogue's entries in words. An entry is described by what Identify has computed of it.

use kletka::life::{
    Caption,
    catalogue::{Entry, Kind},
    figures::Figure,
    formats::Pattern,
};

use crate::text::{
    Lang, Phrase, Say, Text,
    life::{catalogue as t, figures::describe},
    site,
};

pub fn kind(kind: Kind) -> Text {
    match kind {
        Kind::Still => t::STILL_LIFES,
        Kind::Oscillator => t::OSCILLATORS,
        Kind::Spaceship => t::SPACESHIPS,
        Kind::Gun => t::GUNS,
        Kind::Settles => t::THAT_SETTLE,
        Kind::Dies => t::THAT_DIE,
        Kind::Unknown => t::THAT_GO_ON,
    }
}

/// As in `c/4` or `2c/5`.
pub fn speed((cells, generations): (u64, u64)) -> String {
    if cells == 1 { format!("c/{generations}") } else { format!("{cells}c/{generations}") }
}

/// What an entry does, and how large it is.
pub fn entry(entry: &Entry) -> Phrase {
    let (period, lifespan) = (entry.period.unwrap_or(1), entry.lifespan.unwrap_or(0));
    let behaviour = match entry.kind {
        Kind::Still => t::STILL_LIFE.into(),
        Kind::Oscillator => t::OSCILLATOR.with(&[&period]),
        Kind::Spaceship => {
            let way = match entry.shift.unwrap_or_default().map(i64::abs) {
                [0, _] | [_, 0] => t::ORTHOGONAL,
                [x, y] if x == y => t::DIAGONAL,
                _ => t::OBLIQUE,
            };
            t::SPACESHIP.with(&[&period, &entry.speed().map(speed).unwrap_or_default(), &way])
        }
        Kind::Gun => t::GUN.with(&[&period]),
        Kind::Settles if lifespan == 0 => t::SEPARATE_OBJECTS.into(),
        Kind::Settles => t::SETTLES.with(&[&lifespan]),
        Kind::Dies => t::DIES.with(&[&lifespan]),
        Kind::Unknown => t::GOES_ON.into(),
    };
    let [width, height] = entry.size;
    site::SENTENCES.with(&[&behaviour, &t::SIZE.with(&[&entry.population, &width, &height])])
}

/// A figure has a name in each language. Any other entry has the English one that it is known by.
pub fn name(entry: &Entry) -> Phrase {
    entry.figure.map_or_else(|| t::AS_NAMED.with(&[&entry.name]), |figure| describe(figure).0.into())
}

pub fn is_called(figure: &Figure, name: &str) -> bool {
    Lang::ALL.iter().any(|&lang| describe(figure).0.say(lang) == name)
}

pub fn figure_pattern(figure: &Figure, lang: Lang) -> Pattern {
    let (name, sentence) = describe(figure);
    Pattern {
        board: figure.board(),
        caption: Caption::new(&name.say(lang), figure.credit, &sentence.say(lang)),
    }
}

/// The credit goes with the pattern into any file.
pub fn entry_pattern(entry: &Entry, lang: Lang) -> Pattern {
    let other_names =
        (!entry.other_names.is_empty()).then(|| t::ALSO_CALLED.with(&[&entry.other_names.join(", ")]));
    let lines = [Some(self::entry(entry)), other_names, Some(t::CREDIT.into())];
    let comments = Phrase::joined(lines.into_iter().flatten(), "\n\n").say(lang);
    Pattern { board: entry.board(), caption: Caption::new(&entry.name, &entry.credit(), &comments) }
}

pub fn credits_the_lexicon(caption: &Caption) -> bool {
    Lang::ALL.iter().any(|&lang| caption.comments().ends_with(&t::CREDIT.say(lang)))
}
