//! The plain text that a scenario is drawn in.

use std::str::FromStr;

use super::{Blurb, Scenario};
use crate::necro::{Bonus, Kind, Map, Pickup, Pos, Spell, grid::FAR};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ScenarioFault {
    #[error(
        "expected `lesson`, `teaches SPELL`, or a language, a title and a description, as in `en: Title | Description`"
    )]
    Heading,
    #[error("there is no title")]
    NoTitle,
    #[error("{0:?} is not a map symbol")]
    Symbol(char),
    #[error("this row has {found} cells, and the first has {expected}")]
    Ragged { found: usize, expected: usize },
    #[error("a map is at most {} cells a side", Map::MAX_SIDE)]
    TooLarge,
    #[error("there is no necromancer (N)")]
    NoNecromancer,
    #[error("there is a second necromancer")]
    TwoNecromancers,
    #[error("there are no aliens")]
    NoAliens,
    #[error("no path leads to what is in column {0}")]
    Unreachable(i16),
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct ScenarioError {
    pub line: usize,
    pub fault: ScenarioFault,
}

impl ScenarioFault {
    fn at(self, line: usize) -> ScenarioError {
        ScenarioError { line, fault: self }
    }
}

impl Scenario {
    /// A scenario without words, from the rows of its map alone.
    pub(crate) fn from_map(text: &str, lesson: bool) -> Result<Self, ScenarioError> {
        let rows: Vec<_> = (1..).zip(text.lines()).map(|(line, text)| Row { line, text }).collect();
        Ok(Self { lesson, ..read_map(&rows, rows.len())? })
    }
}

impl FromStr for Scenario {
    type Err = ScenarioError;

    /// The text has headings, a blank line, and then the map.
    fn from_str(text: &str) -> Result<Self, ScenarioError> {
        let mut lines = (1..).zip(text.lines().map(str::trim));
        let mut blurbs = Vec::new();
        let mut lesson = false;
        let mut new_spell = None;
        for (number, line) in lines.by_ref().take_while(|(_, line)| !line.is_empty()) {
            match line {
                "lesson" => lesson = true,
                "teaches charge" => new_spell = Some(Spell::Charge),
                "teaches burst" => new_spell = Some(Spell::Burst),
                "teaches grave step" => new_spell = Some(Spell::GraveStep),
                _ => blurbs.push(read_blurb(line).ok_or(ScenarioFault::Heading.at(number))?),
            }
        }
        if blurbs.is_empty() {
            return Err(ScenarioFault::NoTitle.at(1));
        }
        let rows: Vec<_> =
            lines.filter(|(_, line)| !line.is_empty()).map(|(line, text)| Row { line, text }).collect();
        Ok(Self { blurbs, lesson, new_spell, ..read_map(&rows, text.lines().count())? })
    }
}

/// A row of the map, and the line of the file that it is on.
struct Row<'a> {
    line: usize,
    text: &'a str,
}

fn read_blurb(line: &str) -> Option<Blurb> {
    let (language, words) = line.split_once(':')?;
    let (title, description) = words.split_once('|')?;
    let parts = [language, title, description].map(|part| part.trim().to_owned());
    let [language, title, description] = parts.iter().all(|part| !part.is_empty()).then_some(parts)?;
    Some(Blurb { language, title, description })
}

fn read_map(rows: &[Row], last_line: usize) -> Result<Scenario, ScenarioError> {
    let expected = rows.first().map_or(0, |row| row.text.chars().count());
    let mut start = None;
    let mut aliens = Vec::new();
    let mut graves = Vec::new();
    let mut bonuses = Vec::new();
    for (y, &Row { line, text }) in rows.iter().enumerate() {
        let found = text.chars().count();
        if found != expected {
            return Err(ScenarioFault::Ragged { found, expected }.at(line));
        } else if found.max(y + 1) > Map::MAX_SIDE {
            return Err(ScenarioFault::TooLarge.at(line));
        }
        for (x, symbol) in (0..).zip(text.chars()) {
            let at = Pos::new(x, y as i16);
            match symbol {
                '0' | 'X' => {}
                'N' if start.is_some() => return Err(ScenarioFault::TwoNecromancers.at(line)),
                'N' => start = Some(at),
                'g' => aliens.push((at, Kind::Grunt)),
                's' => aliens.push((at, Kind::Shooter)),
                'w' => aliens.push((at, Kind::Warden)),
                'k' => aliens.push((at, Kind::Skitter)),
                'm' => aliens.push((at, Kind::Mortar)),
                'c' => aliens.push((at, Kind::Cleaner)),
                'a' => aliens.push((at, Kind::Abductor)),
                'b' => aliens.push((at, Kind::Beacon)),
                't' => graves.push(at),
                '+' => bonuses.push(Pickup { at, bonus: Bonus::Health }),
                '*' => bonuses.push(Pickup { at, bonus: Bonus::Mana }),
                '>' => bonuses.push(Pickup { at, bonus: Bonus::Haste }),
                '~' => bonuses.push(Pickup { at, bonus: Bonus::Frost }),
                '!' => bonuses.push(Pickup { at, bonus: Bonus::Harvest }),
                _ => return Err(ScenarioFault::Symbol(symbol).at(line)),
            }
        }
    }
    let start = start.ok_or(ScenarioFault::NoNecromancer.at(last_line))?;
    if aliens.is_empty() {
        return Err(ScenarioFault::NoAliens.at(last_line));
    }
    let map = Map::new(expected as i16, rows.len() as i16, |at| {
        rows[at.y as usize].text.as_bytes()[at.x as usize] != b'X'
    });
    let paths = map.distances(&[start], FAR);
    let mut places =
        aliens.iter().map(|&(at, _)| at).chain(bonuses.iter().map(|pickup| pickup.at)).chain(graves.clone());
    match places.find(|&at| paths.to(at) == FAR) {
        Some(at) => Err(ScenarioFault::Unreachable(at.x + 1).at(rows[at.y as usize].line)),
        None => Ok(Scenario::untitled(map, start, &aliens, graves, bonuses)),
    }
}
