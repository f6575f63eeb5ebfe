//! A pattern together with all that decides its future: the rule and the edges.

use serde::{Deserialize, Serialize};

use super::{
    Cells, Edges, Point, Rect, Rule, Size,
    edges::MAX_FILE_SIDE,
    pattern::TILE,
    rule::{Table, WALL},
};
use crate::Damaged;

pub const MAX_GENERATION: u64 = 1 << 60;

/// Serde only carries a board to a worker, and the cells are posted separately. The stored form is in
/// [`crate::stored`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    #[serde(skip)]
    pub cells: Cells,
    pub rule: Rule,
    pub edges: Edges,
    pub generation: u64,
}

impl Default for Board {
    fn default() -> Self {
        Self::new(Cells::default(), Rule::LIFE, Edges::Walls(Size::FIRST))
    }
}

impl Board {
    pub fn new(cells: Cells, rule: Rule, edges: Edges) -> Self {
        Self { cells, rule, edges, generation: 0 }
    }

    /// The same board at another generation of its run.
    pub fn at(&self, generation: u64, cells: Cells) -> Self {
        Self { cells, generation, ..self.clone() }
    }

    /// The same board with other cells, less those that fall off it.
    pub fn with_cells(&self, cells: &Cells) -> Self {
        self.at(self.generation, cells.clipped(self.edges.area()))
    }

    /// The cell from which LifeViewer counts the places of labels: the middle of a bounded board, and otherwise the
    /// pattern's top left corner.
    pub fn anchor(&self) -> Point {
        self.edges
            .size()
            .map_or(self.cells.bounds().unwrap_or_default().corner(), |size| size.rect().centre())
    }

    /// The number of cells. Under a History or Super rule only the live ones count.
    pub fn population(&self) -> u128 {
        if self.rule.has_marks() { self.cells.odd_population() } else { self.cells.population() }
    }

    /// Whether a change to `rule` would merge or drop any of the board's states. The check takes constant time.
    pub fn loses_states_under(&self, rule: &Rule) -> bool {
        !rule.takes_as_they_are(&self.cells, &self.rule)
    }

    /// Strips a History or Super board to what decides its future: the live cells and the walls. A board without walls
    /// also gets the two-state rule. A board of any other rule comes back unchanged.
    pub(super) fn without_history(&self) -> Self {
        if !self.rule.has_marks() {
            return self.clone();
        }
        let cells = self.rule.live_cells_and_walls(self.cells.clone());
        let rule = if cells.highest_state() == u16::from(WALL) {
            self.rule.clone()
        } else {
            self.rule.without_marks()
        };
        Self { cells, rule, ..self.clone() }
    }

    /// Whether empty space really comes alive: the rule has B0 and the board is bounded.
    pub fn fills_empty_space(&self) -> bool {
        self.rule.has_b0() && self.edges.size().is_some()
    }

    /// Whether the rule has B0 and the board is endless. The cells are then those that differ from the background.
    pub fn has_a_background(&self) -> bool {
        self.rule.has_b0() && self.edges.size().is_none()
    }

    /// A two-state rule's table for even generations and its table for odd ones. They differ only if the board strobes.
    pub(super) fn tables(&self) -> Option<[Table; 2]> {
        let Rule::Plain(table) = self.rule else { return None };
        Some(if self.has_a_background() { table.against_the_background() } else { [table; 2] })
    }

    /// Whether the background lives and dies by turns, so that equal cells mean the same only two generations apart.
    pub(super) fn strobes(&self) -> bool {
        self.tables().is_some_and(|[even, odd]| even != odd)
    }

    /// How many tiles one generation must look at.
    pub fn tiles_in_play(&self) -> u64 {
        match self.edges.size().filter(|_| self.fills_empty_space()) {
            Some(size) => {
                u64::from(size.width.div_ceil(TILE as u32)) * u64::from(size.height.div_ceil(TILE as u32))
            }
            None => self.cells.tiles(),
        }
    }

    /// The cells in `area`, which may reach across joined edges.
    pub fn unrolled(&self, area: Rect) -> Cells {
        let mut all = Cells::default();
        self.edges.each_part(area, &mut |part, way| {
            all = all.union(&self.cells.clipped(part.moved(way)).moved(Point::default() - way));
        });
        all
    }

    /// Whether one board is a clone of the other. Unlike `==`, the check takes constant time.
    pub fn is_shared_with(&self, other: &Self) -> bool {
        self.cells.is_shared_with(&other.cells)
            && (&self.rule, self.edges, self.generation) == (&other.rule, other.edges, other.generation)
    }

    /// Compares two boards by their packed cells. Unlike `==`, this visits a shared node only once.
    pub fn is_same_as(&self, other: &Self) -> bool {
        (&self.rule, self.edges, self.generation) == (&other.rule, other.edges, other.generation)
            && self.cells.population() == other.cells.population()
            && (self.cells.is_shared_with(&other.cells) || self.cells.pack() == other.cells.pack())
    }

    /// Passes if the game could have made this board.
    pub(crate) fn check(&self) -> Result<(), Damaged> {
        Damaged::unless(self.generation <= MAX_GENERATION, "generation")?;
        Damaged::unless(
            self.edges.size().is_none_or(|size| size.sides_within(&(1..=MAX_FILE_SIDE))),
            "size",
        )?;
        Damaged::unless(self.edges.allow(&self.rule).is_ok(), "rule")?;
        Damaged::unless(self.cells.highest_state() < self.rule.states(), "states")?;
        Damaged::unless(self.cells.lies_within(self.edges.area()), "cells off the board")
    }
}
