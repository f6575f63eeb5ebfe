//! Splits a periodic cluster into parts that would each run the same alone.
//!
//! An island is a set of cells that touch one another, or give birth to one another, at any time in the period. Islands
//! meet only at dead cells. Some islands can stand alone unless they would, by themselves, give birth at such a cell.

use rustc_hash::FxHashMap;

use super::{cycle::Cycle, disjoint_sets::DisjointSets};
use crate::life::{Point, Rect, rule::Table};

/// Every way to share out the islands is tried if there are no more than this.
const MOST_ISLANDS: usize = 12;

/// The live neighbours of a cell that stays dead.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Crowd {
    /// The island of each neighbour, with the neighbour's bit in an arrangement of 3×3 cells.
    neighbours: Vec<(usize, usize)>,
    /// Which of a strobing rule's two tables is in force.
    parity: usize,
}

impl Crowd {
    /// Whether there would be a birth if only these islands were there.
    fn gives_birth(&self, tables: &[Table; 2], mut is_there: impl FnMut(usize) -> bool) -> bool {
        let there = self.neighbours.iter().filter(|&&(island, _)| is_there(island));
        tables[self.parity].lives(there.map(|&(_, bit)| bit).sum())
    }
}

/// The first phase of each part. There is one part if the cluster cannot be split. A part may be open to more splitting.
pub fn separate(cycle: &Cycle, tables: &[Table; 2]) -> Vec<Vec<Point>> {
    let (islands, crowds) = islands(cycle);
    let count = islands.iter().max().map_or(0, |last| last + 1);
    let mut part_of = merged_where_needed(count, &crowds, tables);
    if part_of.iter().all(|&part| part == 0) && count <= MOST_ISLANDS {
        part_of = any_partition(count, &crowds, tables).unwrap_or(part_of);
    }
    let mut parts = vec![Vec::new(); count];
    for (&cell, island) in cycle.phases[0].iter().zip(islands) {
        parts[part_of[island]].push(cell);
    }
    parts.retain(|part| !part.is_empty());
    parts
}

/// The island of each cell of the first phase, counted from 0, and the crowds in which islands meet.
fn islands(cycle: &Cycle) -> (Vec<usize>, Vec<Crowd>) {
    let mut sets = DisjointSets::new(cycle.phases.iter().map(Vec::len).sum());
    let mut crowds = Vec::new();
    // The cells of all the phases are numbered in turn, and those of this phase begin at `first`.
    let mut first = 0;
    for (generation, now) in cycle.phases.iter().enumerate() {
        let mut around: FxHashMap<Point, Vec<(usize, usize)>> = FxHashMap::default();
        for (number, &cell) in (first..).zip(now) {
            // In an arrangement, the lowest bit is the neighbour below and to the right.
            for (bit, point) in Rect::new(cell, 1, 1).grown(1).points().enumerate() {
                around.entry(point).or_default().push((number, 1 << bit));
            }
        }
        let next: Vec<_> = cycle.at(generation as i64 + 1).collect();
        let next_first = if generation + 1 == cycle.phases.len() { 0 } else { first + now.len() };
        for (point, neighbours) in around {
            let number_in = |cells: &[Point], first: usize| Some(first + cells.binary_search(&point).ok()?);
            match number_in(&next, next_first).or(number_in(now, first)) {
                Some(number) => neighbours.iter().for_each(|&(other, _)| sets.merge(number, other)),
                None if neighbours.len() > 1 => crowds.push(Crowd { neighbours, parity: generation % 2 }),
                None => {}
            }
        }
        first = next_first;
    }
    // Every island has a cell in the first phase, so its root is there too.
    let roots: Vec<_> = (0..cycle.phases[0].len()).filter(|&number| sets.root(number) == number).collect();
    let mut island_of =
        |number| roots.binary_search(&sets.root(number)).expect("a root is in the first phase");
    for (number, _) in crowds.iter_mut().flat_map(|crowd| &mut crowd.neighbours) {
        *number = island_of(*number);
    }
    crowds.retain(|crowd| crowd.neighbours.iter().any(|&(island, _)| island != crowd.neighbours[0].0));
    crowds.sort();
    crowds.dedup();
    ((0..cycle.phases[0].len()).map(island_of).collect(), crowds)
}

/// The part of each island, when a part that cannot stand alone takes in all its neighbours at the cell in question.
/// Two blocks side by side need nothing, and stay two parts.
fn merged_where_needed(count: usize, crowds: &[Crowd], tables: &[Table; 2]) -> Vec<usize> {
    let mut parts = DisjointSets::new(count);
    let mut has_merged = true;
    while std::mem::take(&mut has_merged) {
        for crowd in crowds {
            let is_needed = crowd.neighbours.iter().any(|&(island, _)| {
                let part = parts.root(island);
                crowd.gives_birth(tables, |other| parts.root(other) == part)
            });
            if is_needed {
                crowd.neighbours.iter().for_each(|&(island, _)| parts.merge(island, crowd.neighbours[0].0));
                has_merged = true;
            }
        }
    }
    (0..count).map(|island| parts.root(island)).collect()
}

/// The part of each island in some partition into two or more parts that stand alone, if there is one.
fn any_partition(count: usize, crowds: &[Crowd], tables: &[Table; 2]) -> Option<Vec<usize>> {
    // A set of islands is a number with a bit for each.
    let all = (1usize << count) - 1;
    let stands = |set: &usize| !crowds.iter().any(|crowd| crowd.gives_birth(tables, |at| set >> at & 1 == 1));
    let standing: Vec<_> = (1..all).filter(stands).collect();
    // For each set that standing parts can make up, this has one of those parts.
    let mut part_in = vec![None; all + 1];
    for set in 1..=all {
        let completes = |&part: &usize| part & !set == 0 && (part == set || part_in[set ^ part].is_some());
        part_in[set] = standing.iter().copied().find(completes);
    }
    let (mut part_of, mut rest) = (vec![0; count], all);
    while rest != 0 {
        let part = part_in[rest]?;
        (0..count).filter(|at| part >> at & 1 == 1).for_each(|at| part_of[at] = part.ilog2() as usize);
        rest ^= part;
    }
    Some(part_of)
}
