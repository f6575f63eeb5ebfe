//! A rule from a `.rule` file: its transitions, as a table or a tree, and its states' colours and names.

mod fields;
mod index;
mod lines;
mod tree;

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use self::{fields::read_state, index::Index, lines::Lines, tree::Tree};
use super::{Colour, Neighbourhood, gradient::blend};
use crate::life::{Fault, ReadError, excerpt};

/// The most bytes that are kept of a file. Icons and unknown sections are not kept.
const MOST_BYTES: usize = 2 << 20;
/// A file of up to this size is read within a few milliseconds.
const SMALL_BYTES: usize = 1 << 16;
const KEPT: [&str; 5] = ["@RULE", "@TABLE", "@TREE", "@COLORS", "@NAMES"];
/// The colours in rule files are meant for a dark ground.
const GROUND: Colour = [40, 42, 48];

/// The lines of a section that are not empty, each with its number and without its comment.
type Section<'a> = Vec<(usize, &'a str)>;

#[derive(Debug)]
enum Transitions {
    /// The index is built when the rule first runs.
    Table(Lines, OnceLock<Index>),
    Tree(Tree),
}

/// A rule file crosses to a worker without its transitions. The side that runs the rule reads them again from the text.
#[derive(Debug, Serialize, Deserialize)]
pub struct RuleFile {
    name: String,
    text: String,
    pub(super) states: u16,
    places: Vec<usize>,
    pub(super) has_b0: bool,
    is_slow_to_start: bool,
    #[serde(skip)]
    transitions: OnceLock<Transitions>,
    /// A colour for each state that the file gives one.
    pub(super) colours: Vec<Option<Colour>>,
    names: Vec<(u8, String)>,
}

/// The rule's name, if `line` is the first line of a rule file.
pub fn name_in(line: &str) -> Option<&str> {
    line.trim_start()
        .strip_prefix("@RULE")
        .filter(|rest| rest.starts_with([' ', '\t']))?
        .split_whitespace()
        .next()
}

/// Each line with its number, and with the heading of its section. A heading that is repeated counts as unknown.
pub fn in_sections(text: &str) -> impl Iterator<Item = (usize, &str, &'static str)> {
    let (mut heading, mut unseen) = ("", KEPT);
    (1..).zip(text.lines().map(str::trim)).map(move |(number, line)| {
        if let Some(word) = line.split_whitespace().next().filter(|word| word.starts_with('@')) {
            heading = unseen.iter_mut().find(|known| **known == word).map_or("", std::mem::take);
        }
        (number, line, heading)
    })
}

impl RuleFile {
    pub fn read(whole: &str) -> Result<Self, ReadError> {
        let mut text = String::new();
        let mut sections: [Section; KEPT.len()] = Default::default();
        let mut first_data = None;
        for (number, line, heading) in in_sections(whole) {
            let Some(kind) = KEPT.iter().position(|&known| known == heading) else { continue };
            if matches!(heading, "@TABLE" | "@TREE") && *first_data.get_or_insert(heading) != heading {
                continue;
            }
            text.extend([line, "\n"]);
            if text.len() > MOST_BYTES {
                return Err(Fault::RuleTooLarge.into());
            }
            let data = line.split('#').next().unwrap_or_default().trim_end();
            if !data.is_empty() && !data.starts_with('@') {
                sections[kind].push((number, data));
            }
        }
        // A file is read with these characters refused or taken as line ends, so no file could give such a rule back.
        if text.contains(['\0', '\r', '\x1a', '\u{85}', '\u{2028}', '\u{2029}']) {
            return Err(Fault::NotText.into());
        }
        let [_, table, tree, colours, names] = sections;
        let (states, transitions) = match first_data.ok_or(Fault::RuleLacks("@TABLE".into()))? {
            "@TABLE" => {
                Lines::read(&table).map(|lines| (lines.states, Transitions::Table(lines, OnceLock::new())))?
            }
            _ => Tree::read(&tree).map(|tree| (tree.states, Transitions::Tree(tree)))?,
        };
        let name = name_in(&text).ok_or(Fault::RuleLacks("@RULE".into()))?;
        // A pattern's header could not give such a name back.
        if let Some(symbol) = name.chars().find(|&symbol| ":,=$!".contains(symbol)) {
            return Err(Fault::Character(symbol).into());
        }
        let named = |&(_, line): &(usize, &str)| {
            let (state, name) = line.split_once(char::is_whitespace)?;
            Some((read_state(state, states).ok()?, excerpt(name.trim())))
        };
        let (places, has_b0, is_slow_to_index) = match &transitions {
            Transitions::Table(lines, _) => (lines.places, lines.has_b0(), lines.is_slow_to_index()),
            Transitions::Tree(tree) => (tree.places, tree.next([0; 9]) != 0, false),
        };
        Ok(Self {
            name: name.to_owned(),
            text: text.trim_end().to_owned() + "\n",
            states,
            places: places.into(),
            has_b0,
            is_slow_to_start: is_slow_to_index || text.len() > SMALL_BYTES,
            transitions: transitions.into(),
            colours: read_colours(&colours, states.into()),
            names: names.iter().filter_map(named).collect(),
        })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The sections of the file that are kept.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn state_name(&self, state: u8) -> Option<&str> {
        self.names.iter().rfind(|named| named.0 == state).map(|named| &*named.1)
    }

    /// Which of 3×3 cells, in reading order, the rule looks at.
    pub fn places(&self) -> &[usize] {
        &self.places
    }

    pub(super) fn neighbourhood(&self) -> Neighbourhood {
        match self.places().len() {
            9 => Neighbourhood::Moore,
            7 => Neighbourhood::Hexagonal,
            _ => Neighbourhood::VonNeumann,
        }
    }

    /// The next state of the middle one of 3×3 cells.
    pub fn next(&self, cells: [u8; 9]) -> u8 {
        let read_again = || Self::read(&self.text).ok()?.transitions.into_inner();
        match self.transitions.get_or_init(|| read_again().expect("this text has been read before")) {
            Transitions::Table(lines, index) => {
                index.get_or_init(|| Index::of(lines)).next(lines.places, cells).unwrap_or(cells[4])
            }
            Transitions::Tree(tree) => tree.next(cells),
        }
    }

    /// Whether the transitions take more than a few milliseconds to prepare.
    pub fn is_slow_to_start(&self) -> bool {
        self.is_slow_to_start
    }
}

/// A line is a state and its colour, or two colours for a gradient. Any other is passed over.
fn read_colours(section: &Section, states: usize) -> Vec<Option<Colour>> {
    let mut colours = vec![None; states];
    for (_, line) in section {
        match line
            .split([' ', '\t', ','])
            .filter(|word| !word.is_empty())
            .map_while(|word| word.parse().ok())
            .collect::<Vec<u8>>()[..]
        {
            [r, g, b, to_r, to_g, to_b, ..] => {
                for (step, colour) in colours[1..].iter_mut().enumerate() {
                    *colour = Some(blend(&[[r, g, b], [to_r, to_g, to_b]], step, states - 1));
                }
            }
            [state, r, g, b, ..] if usize::from(state) < states => {
                colours[usize::from(state)] = Some([r, g, b])
            }
            _ => continue,
        }
        colours[0].get_or_insert(GROUND);
    }
    colours
}

impl PartialEq for RuleFile {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for RuleFile {}
