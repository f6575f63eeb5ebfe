//! A `@TREE` section: a decision tree, in which each node chooses the next node by one cell's state.

use super::fields::{read_count_of_states, read_header, read_state};
use crate::life::{Fault, ReadError, excerpt};

#[derive(Debug)]
pub struct Tree {
    pub states: u16,
    /// The cells that choose the way down, in order.
    pub places: &'static [usize],
    /// Each node has an entry for each state. The last node is the root.
    entries: Vec<u32>,
}

impl Tree {
    pub fn read(mut section: &[(usize, &str)]) -> Result<Self, ReadError> {
        let states = read_header(&mut section, "num_states", read_count_of_states)?;
        let places = read_header(&mut section, "num_neighbors", |count| match count {
            "4" => Some(&[1, 3, 5, 7, 4][..]),
            "8" => Some(&[0, 2, 6, 8, 1, 3, 5, 7, 4][..]),
            _ => None,
        })?;
        let count = read_header(&mut section, "num_nodes", |count| count.parse::<usize>().ok())?;
        let mut tree = Self { states, places, entries: Vec::new() };
        let mut depths = Vec::new();
        for &(number, line) in section {
            depths.push(tree.read_node(line, &depths).map_err(|fault| fault.at(number))?);
        }
        if depths.len() == count && depths.last() == Some(&places.len()) {
            Ok(tree)
        } else {
            Err(Fault::RuleCutShort.into())
        }
    }

    /// Adds a node, and returns its depth.
    fn read_node(&mut self, line: &str, depths: &[usize]) -> Result<usize, Fault> {
        let garbled = || Fault::Line(excerpt(line));
        let mut words = line.split_whitespace();
        let depth: usize = words.next().and_then(|depth| depth.parse().ok()).ok_or_else(garbled)?;
        for _ in 0..self.states {
            let word = words.next().ok_or_else(garbled)?;
            let entry: u32 = word.parse().map_err(|_| garbled())?;
            match depths.get(entry as usize) {
                _ if depth == 1 => _ = read_state(word, self.states)?,
                None => return Err(Fault::UnknownNode(entry.into())),
                Some(below) if below + 1 != depth => return Err(Fault::WrongLevel(entry.into())),
                Some(_) => {}
            }
            self.entries.push(entry);
        }
        if words.next().is_none() { Ok(depth) } else { Err(garbled()) }
    }

    pub fn next(&self, cells: [u8; 9]) -> u8 {
        let states = usize::from(self.states);
        let descend =
            |node: usize, &place: &usize| self.entries[node * states + usize::from(cells[place])] as usize;
        self.places.iter().fold(self.entries.len() / states - 1, descend) as u8
    }
}
