//! A `@TABLE` section: lines of states and variables, of which the first that fits gives a cell's next state.
//!
//! A line stands for many, through its symmetries and the variables that it uses twice. The expanded lines are counted
//! while the table is read, but are made only when the rule first runs.

use rustc_hash::FxHashMap;

use super::fields::{read_count_of_states, read_header, read_state};
use crate::life::{Fault, ReadError, excerpt};

/// The most expanded lines that a table may have, and the most lines times states.
const MOST_LINES: usize = 1 << 20;
const MOST_SIZE: usize = 1 << 24;
/// A table of up to this size is indexed within a few milliseconds.
const SMALL_SIZE: usize = 1 << 18;
/// Each neighbourhood's cells in the order of a line: the middle, and then the ring.
const NEIGHBOURHOODS: [(&str, &[usize]); 4] = [
    ("vonNeumann", &[4, 1, 5, 7, 3]),
    ("Moore", &[4, 1, 2, 5, 8, 7, 6, 3, 0]),
    ("hexagonal", &[4, 1, 5, 8, 7, 3, 0]),
    ("oneDimensional", &[4, 3, 5]),
];

#[derive(Debug, Clone, Copy)]
pub enum Symmetry {
    /// The number of evenly spaced places that the ring may be turned to, and whether it may also be mirrored.
    Turns(usize, bool),
    Permute,
}

#[derive(Debug)]
pub struct Line {
    /// The number of a set of states for each cell, and then for the next state. Set `n` is state `n` alone.
    pub sets: Vec<usize>,
    /// The places of each variable that is used twice, in the order of their names.
    pub bound: Vec<Vec<usize>>,
}

#[derive(Debug)]
pub struct Lines {
    pub states: u16,
    pub places: &'static [usize],
    pub symmetry: Symmetry,
    pub sets: Vec<Vec<u8>>,
    pub lines: Vec<Line>,
    /// An upper bound on the number of expanded lines.
    pub count: usize,
}

fn read_symmetry(name: &str, ring: usize) -> Option<Symmetry> {
    match name {
        "permute" => Some(Symmetry::Permute),
        "none" => Some(Symmetry::Turns(1, false)),
        "reflect" if ring == 2 => Some(Symmetry::Permute),
        "reflect" | "reflect_horizontal" => Some(Symmetry::Turns(1, true)),
        _ => {
            let turns = name.strip_prefix("rotate")?.trim_end_matches("reflect").parse().ok();
            Some(Symmetry::Turns(
                turns.filter(|&turns| ring.is_multiple_of(turns))?,
                name.ends_with("reflect"),
            ))
        }
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ' ', '\t', '=', '{', '}']).filter(|word| !word.is_empty())
}

impl Lines {
    pub fn read(mut section: &[(usize, &str)]) -> Result<Self, ReadError> {
        // The three headers may come in any order.
        let mut headers: Vec<_> = section.split_off(..section.len().min(3)).unwrap_or_default().into();
        headers.sort_by_key(|(_, line)| (!line.starts_with("n_states"), !line.starts_with("neighborhood")));
        let mut headers = &headers[..];
        let states = read_header(&mut headers, "n_states", read_count_of_states)?;
        let (_, places) = read_header(&mut headers, "neighborhood", |name| {
            NEIGHBOURHOODS.into_iter().find(|known| known.0 == name)
        })?;
        let symmetry = read_header(&mut headers, "symmetries", |name| read_symmetry(name, places.len() - 1))?;
        let sets: Vec<_> = (0..=u8::MAX).take(states.into()).map(|state| vec![state]).collect();
        let mut numbers = sets.iter().cloned().zip(0..).collect();
        let mut table = Self { states, places, symmetry, sets, lines: Vec::new(), count: 0 };
        let mut variables = FxHashMap::default();
        for &(number, line) in section {
            match line.strip_prefix("var").filter(|rest| rest.starts_with([' ', '\t'])) {
                Some(rest) => table.read_variable(rest, &mut variables, &mut numbers),
                None => table.read_line(line, &variables),
            }
            .map_err(|fault| fault.at(number))?;
        }
        Ok(table)
    }

    fn set_of(&self, word: &str, variables: &FxHashMap<&str, usize>) -> Result<usize, Fault> {
        variables.get(word).copied().map_or_else(|| read_state(word, self.states).map(usize::from), Ok)
    }

    /// Equal sets have one number, so that exchanging them makes no new line.
    fn read_variable<'a>(
        &mut self,
        text: &'a str,
        variables: &mut FxHashMap<&'a str, usize>,
        numbers: &mut FxHashMap<Vec<u8>, usize>,
    ) -> Result<(), Fault> {
        let (mut set, mut is_in) = (Vec::new(), [false; 256]);
        for word in words(text).skip(1) {
            let members = &self.sets[self.set_of(word, variables)?];
            // Variables count toward the limit too, so that a long list of large ones is not read to its end.
            self.count += members.len() / 64;
            set.extend(
                members.iter().filter(|&&state| !std::mem::replace(&mut is_in[usize::from(state)], true)),
            );
            self.check_size()?;
        }
        let name =
            words(text).next().filter(|_| !set.is_empty()).ok_or_else(|| Fault::Line(excerpt(text)))?;
        let number = *numbers.entry(set.clone()).or_insert(self.sets.len());
        self.sets.extend((number == self.sets.len()).then_some(set));
        variables.insert(name, number);
        Ok(())
    }

    fn read_line(&mut self, text: &str, variables: &FxHashMap<&str, usize>) -> Result<(), Fault> {
        let (cells, garbled) = (self.places.len(), || Fault::Line(excerpt(text)));
        let words: Vec<_> = if self.states <= 10 && variables.is_empty() && !text.contains(',') {
            words(text).flat_map(|word| word.split_inclusive(|_| true)).take(cells + 1).collect()
        } else {
            words(text).take(cells + 1).collect()
        };
        let sets = words.iter().map(|word| self.set_of(word, variables)).collect::<Result<Vec<_>, _>>()?;
        let mut bound = Vec::<Vec<usize>>::new();
        for (place, word) in words.iter().enumerate().filter(|&(place, _)| self.sets[sets[place]].len() > 1) {
            let places: Vec<_> = (0..words.len()).filter(|&other| words[other] == *word).collect();
            match places[..] {
                [only] if only == cells => return Err(garbled()),
                [first, _, ..] if first == place => {
                    bound.insert(bound.partition_point(|other| words[other[0]] < *word), places)
                }
                _ => {}
            }
        }
        if words.len() <= cells {
            return Err(garbled());
        }
        let line = Line { sets, bound };
        let values = line.bound.iter().map(|places| self.sets[line.sets[places[0]]].len());
        self.count = self.count.saturating_add(values.fold(self.arrangements(&line), usize::saturating_mul));
        self.lines.push(line);
        self.check_size()
    }

    /// In how many ways at most the line's ring can lie.
    fn arrangements(&self, line: &Line) -> usize {
        let kind =
            |place: usize| (line.sets[place], line.bound.iter().position(|places| places.contains(&place)));
        match self.symmetry {
            Symmetry::Turns(turns, is_mirrored) => turns << usize::from(is_mirrored),
            Symmetry::Permute => {
                let ring = 1..self.places.len();
                ring.fold(1, |ways, place| {
                    ways * place / (1..=place).filter(|&other| kind(other) == kind(place)).count()
                })
            }
        }
    }

    fn check_size(&self) -> Result<(), Fault> {
        let fits = self.count <= MOST_LINES && self.count * usize::from(self.states) <= MOST_SIZE;
        if fits { Ok(()) } else { Err(Fault::RuleTooLarge) }
    }

    pub fn is_slow_to_index(&self) -> bool {
        self.count * usize::from(self.states) > SMALL_SIZE
    }

    /// Whether the table has B0. A variable that gives the next state is also one of the cells, and so is 0 here.
    pub fn has_b0(&self) -> bool {
        let cells = self.places.len();
        let fits = |line: &&Line| line.sets[..cells].iter().all(|&set| self.sets[set].contains(&0));
        self.lines.iter().find(fits).is_some_and(|line| !self.sets[line.sets[cells]].contains(&0))
    }
}
