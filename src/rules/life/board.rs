//! A pattern together with all that decides its future: the rule and the edges.

use serde::{Deserialize, Serialize};

use super::{
    Cells, Edges, Lift, Placing, Point, Rect, Rule, Size,
    edges::MAX_FILE_SIDE,
    rule::{Table, WALL},
};
use crate::Damaged;

pub const MAX_GENERATION: u64 = 1 << 60;

/// It is serialised only to cross to the worker, and its cells go ahead in [`super::job::Parcels`]. Its stored form is in [`crate::stored`].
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

    /// How many cells there are. Those of a History or Super rule count only while they live.
    pub fn population(&self) -> u128 {
        if self.rule.has_marks() { self.cells.odd() } else { self.cells.population() }
    }

    /// Whether a change to `rule` would merge or drop any of the states on the board, so that changing back would not
    /// give the same cells. It takes no time.
    pub fn loses_states_under(&self, rule: &Rule) -> bool {
        !rule.takes_as_they_are(&self.cells, &self.rule)
    }

    /// A History or Super board with only what decides its future: the live cells and the walls. Without walls it gets
    /// the two-state rule. Any other board is given as it is.
    pub(super) fn without_history(&self) -> Self {
        if !self.rule.has_marks() {
            return self.clone();
        }
        let cells = self.cells.mapped(&|state| if state == WALL { WALL } else { state % 2 });
        let rule =
            if cells.highest() == u16::from(WALL) { self.rule.clone() } else { self.rule.without_marks() };
        Self { cells, rule, ..self.clone() }
    }

    /// Whether empty space comes alive. That is so only within edges: see [`Self::has_a_background`].
    pub fn fills_the_void(&self) -> bool {
        self.rule.fills_the_void() && self.edges.size().is_some()
    }

    /// Whether the rule brings an endless board to life. Its cells are then those that differ from that background.
    pub fn has_a_background(&self) -> bool {
        self.rule.fills_the_void() && self.edges.size().is_none()
    }

    /// What a two-state rule comes to in even generations, and in odd ones.
    pub(super) fn tables(&self) -> Option<[Table; 2]> {
        let Rule::Plain(table) = self.rule else { return None };
        Some(if self.has_a_background() { table.against_the_background() } else { [table; 2] })
    }

    /// Whether the background lives and dies by turns, so that equal cells mean the same only two generations apart.
    pub(super) fn strobes(&self) -> bool {
        self.tables().is_some_and(|[even, odd]| even != odd)
    }

    /// The cells that a placing would change, and what they would cover. Across a joined edge they wrap; across a wall
    /// they are off the board.
    pub(crate) fn gain_from(&self, placing: &Placing) -> Lift {
        let cells = self.edges.folded(&placing.stamp.cells_for(&self.rule).moved(placing.frame().corner()));
        let under = placing.lifted.taken_from(&self.cells.clipped(cells.bounds().unwrap_or_default()));
        let cells = cells.unlike(&under);
        Lift { covered: under.minus(&under.minus(&cells)), cells }
    }

    /// The cells in `area`, which may reach across joined edges.
    pub fn unrolled(&self, area: Rect) -> Cells {
        let mut all = Cells::default();
        self.edges.each_part(area, &mut |part, way| {
            all = all.union(&self.cells.clipped(part.moved(way)).moved(Point::default() - way));
        });
        all
    }

    /// True for a clone. Unlike `==`, it takes no time.
    pub fn is_shared_with(&self, other: &Self) -> bool {
        self.cells.is_shared_with(&other.cells)
            && (&self.rule, self.edges, self.generation) == (&other.rule, other.edges, other.generation)
    }

    /// Unlike `==`, it takes time with the tree's distinct nodes, and not with each copy of one.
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
        Damaged::unless(self.cells.highest() < self.rule.states(), "states")?;
        Damaged::unless(self.cells.lies_within(self.edges.area()), "cells off the board")
    }
}
