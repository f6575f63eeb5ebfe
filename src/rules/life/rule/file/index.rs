//! Finds the first line of a table that fits some cells. For each cell and state, the index has a bit for each line
//! that allows that state there, so 64 lines are tried at once.

use super::lines::{Lines, Symmetry};

#[derive(Debug)]
pub struct Index {
    /// By cell, then by state, and then by line.
    allowed: Vec<u64>,
    words: usize,
    states: usize,
    outcomes: Vec<u8>,
}

impl Index {
    pub fn of(table: &Lines) -> Self {
        let (words, states) = (table.count.div_ceil(64), usize::from(table.states));
        let mut index = Self {
            allowed: vec![0; table.places.len() * states * words],
            words,
            states,
            outcomes: Vec::new(),
        };
        for line in &table.lines {
            let values = |places: &Vec<usize>| &table.sets[line.sets[places[0]]];
            for mut choice in 0..line.bound.iter().map(|places| values(places).len()).product() {
                let mut sets = line.sets.clone();
                for places in &line.bound {
                    let value = values(places)[choice % values(places).len()];
                    choice /= values(places).len();
                    places.iter().for_each(|&place| sets[place] = value.into());
                }
                index.add_each_way(table, &mut sets);
            }
        }
        index
    }

    fn add_each_way(&mut self, table: &Lines, sets: &mut [usize]) {
        let ring = 1..table.places.len();
        let Symmetry::Turns(turns, is_mirrored) = table.symmetry else {
            return self.add_each_order(table, sets, 1);
        };
        for _ in 0..=usize::from(is_mirrored) {
            for _ in 0..turns {
                self.add(table, sets);
                sets[ring.clone()].rotate_left(ring.len() / turns);
            }
            sets[2..ring.end].reverse();
        }
    }

    /// Adds each distinct order of the ring from `place` on.
    fn add_each_order(&mut self, table: &Lines, sets: &mut [usize], place: usize) {
        if place == table.places.len() {
            return self.add(table, sets);
        }
        for other in place..table.places.len() {
            if !sets[place..other].contains(&sets[other]) {
                sets.swap(place, other);
                self.add_each_order(table, sets, place + 1);
                sets.swap(place, other);
            }
        }
    }

    fn add(&mut self, table: &Lines, sets: &[usize]) {
        let line = self.outcomes.len();
        for (cell, &set) in sets[..table.places.len()].iter().enumerate() {
            for &state in &table.sets[set] {
                self.allowed[(cell * self.states + usize::from(state)) * self.words + line / 64] |=
                    1 << (line % 64);
            }
        }
        self.outcomes.push(table.sets[sets[table.places.len()]][0]);
    }

    pub fn next(&self, places: &[usize], cells: [u8; 9]) -> Option<u8> {
        (0..self.words).find_map(|word| {
            let allowed = |(cell, &place): (usize, &usize)| {
                self.allowed[(cell * self.states + usize::from(cells[place])) * self.words + word]
            };
            let fitting = places
                .iter()
                .enumerate()
                .map(allowed)
                .try_fold(u64::MAX, |all, lines| Some(all & lines).filter(|&left| left != 0))?;
            Some(self.outcomes[64 * word + fitting.trailing_zeros() as usize])
        })
    }
}
