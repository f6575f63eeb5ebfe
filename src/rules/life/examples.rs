//! The families of rule, each with a few examples to try.

use super::{
    Board, Caption, Edges, Rect, Rule,
    formats::{Pattern, read_runs},
    soup,
};
use crate::rng::Seed;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Family {
    Counting,
    Letters,
    Neighbourhoods,
    Maps,
    Background,
    Generations,
    History,
    Files,
    Larger,
}

#[derive(Debug, Clone, Copy)]
enum Start {
    /// The side of a square, and the percentage of its cells that are alive.
    Soup(i64, u8),
    Runs(&'static str),
}

#[derive(Debug, Clone, Copy)]
pub struct Example {
    pub family: Family,
    /// One of the named rules, or else a rule in Golly's notation.
    pub name: &'static str,
    grid: &'static str,
    start: Start,
}

impl Example {
    pub fn rule(&self) -> Rule {
        self.name.parse().expect("a test runs every example")
    }

    pub fn is_a_soup(&self) -> bool {
        matches!(self.start, Start::Soup(..))
    }

    pub fn pattern(&self) -> Pattern {
        Pattern { board: self.board(), caption: Caption::new(self.name, "", "") }
    }

    /// A soup is the same each time, so that what it grows into is worth seeing.
    pub fn board(&self) -> Board {
        let edges: Edges = self.grid.parse().expect("a test runs every example");
        let cells = match self.start {
            Start::Soup(side, percent) => soup(Rect::sized(side, side), percent, &mut Seed(1).rng()),
            Start::Runs(runs) => read_runs(runs, self.rule()).expect("a test runs every example"),
        };
        let bounds = cells.bounds().unwrap_or_default();
        let place = edges.size().map_or(bounds, |size| bounds.centred_on(size.rect()));
        Board::new(cells.moved(place.corner() - bounds.corner()), self.rule(), edges)
    }
}

const fn example(family: Family, name: &'static str, grid: &'static str, start: Start) -> Example {
    Example { family, name, grid, start }
}

use Family::{Background, Counting, Files, Generations, History, Larger, Letters, Maps, Neighbourhoods};
use Start::{Runs, Soup};

const REPLICATOR: Start = Runs("2b3o$bo2bo$o3bo$o2bo$3o");
/// Two clocks, each of which feeds a diode. The lower diode faces the other way, and lets nothing through.
const DIODES: Start = Runs(".BA2C7.2C$C4.8C.8C$.4C7.2C3$.BA2C7.2C$C4.7C.9C$.4C7.2C");

#[rustfmt::skip]
pub const EXAMPLES: &[Example] = &[
    example(Counting, "Life", "T100", Soup(100, 35)),
    example(Counting, "HighLife", "", REPLICATOR),
    example(Counting, "Day & Night", "T100", Soup(100, 50)),
    example(Counting, "Maze", "P80", Soup(12, 50)),
    example(Letters, "tlife", "T100", Soup(100, 35)),
    example(Letters, "LeapLife", "T100", Soup(100, 35)),
    example(Letters, "Just Friends", "T100", Soup(100, 15)),
    example(Neighbourhoods, "B2/S34H", "T40", Soup(40, 20)),
    example(Neighbourhoods, "B1/S0123456H", "", Runs("o")),
    example(Neighbourhoods, "B13/S13V", "", Runs("b2o$2o$bo")),
    example(Maps, "Rule 30", "", Runs("o")),
    example(Maps, "Rule 110", "", Runs("o")),
    example(Maps, "Toom's rule", "T100", Soup(100, 50)),
    example(Background, "AntiLife", "", Runs("b2o$2o$bo")),
    example(Background, "B013468/S023", "", Soup(40, 50)),
    example(Generations, "Brian's Brain", "T120", Soup(120, 20)),
    example(Generations, "Star Wars", "T120", Soup(60, 40)),
    example(Generations, "Lava", "P120", Soup(50, 40)),
    example(Generations, "Bloomerang", "P120", Soup(20, 50)),
    example(History, "LifeHistory", "", Runs("b2o$2o$bo")),
    example(History, "HighLifeHistory", "", REPLICATOR),
    example(Files, "WireWorld", "", DIODES),
    example(Larger, "Bosco's rule", "T200", Soup(200, 50)),
    example(Larger, "Majority", "T200", Soup(200, 50)),
    example(Larger, "Waffle", "P200", Soup(20, 80)),
];
