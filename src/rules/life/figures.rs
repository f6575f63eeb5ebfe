//! The ready patterns. Each figure states how it behaves, and a test runs the figure to check that.

use super::{Board, Edges, Rule, Stamp, catalogue, formats::read_runs};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Group {
    StillLifes,
    Oscillators,
    Spaceships,
    Guns,
    Methuselahs,
    Puffers,
    /// Patterns that need the endless plane and a long jump.
    Showpieces,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Behaviour {
    Still,
    Oscillates {
        period: u64,
    },
    /// The figure moves `along` cells one way and `across` cells the other in each period. `along` is the larger.
    Flies {
        period: u64,
        along: i64,
        across: i64,
    },
    /// The figure fires one glider in each period.
    Fires {
        period: u64,
    },
    Dies {
        at: u64,
    },
    /// From generation `at` on, only ash and escaping gliders are left.
    Settles {
        at: u64,
        population: u128,
    },
    /// In the end the figure gains the same number of cells in each period.
    Grows {
        period: u64,
    },
    /// The population at a far generation, which the page offers to go to.
    Reaches {
        at: u64,
        population: u128,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Figure {
    /// The usual English name, which also serves as the figure's key.
    pub name: &'static str,
    pub group: Group,
    pub behaviour: Behaviour,
    /// The discoverer and the year, as far as the Life Lexicon gives them.
    pub credit: &'static str,
    runs: &'static str,
}

impl Figure {
    pub fn stamp(&self) -> Stamp {
        read_runs(self.runs, Rule::LIFE).ok().as_ref().and_then(Stamp::of).expect("a test reads every figure")
    }

    /// Whether the figure outgrows any board with edges, or is spoilt by one.
    pub fn needs_the_plane(&self) -> bool {
        !matches!(self.group, Group::StillLifes | Group::Oscillators | Group::Spaceships)
    }

    /// The figure alone on the endless plane.
    pub fn board(&self) -> Board {
        Board::new(self.stamp().cells().clone(), Rule::LIFE, Edges::Endless)
    }

    /// Case, spaces and signs are ignored.
    pub fn named(name: &str) -> Option<&'static Self> {
        let key = catalogue::key(name);
        FIGURES.iter().find(|figure| catalogue::key(figure.name) == key)
    }
}

const fn figure(
    name: &'static str,
    behaviour: Behaviour,
    credit: &'static str,
    runs: &'static str,
) -> Figure {
    let group = match behaviour {
        Still => Group::StillLifes,
        Oscillates { .. } => Group::Oscillators,
        Flies { .. } => Group::Spaceships,
        Fires { .. } => Group::Guns,
        Dies { .. } | Settles { .. } => Group::Methuselahs,
        Grows { .. } => Group::Puffers,
        Reaches { .. } => Group::Showpieces,
    };
    Figure { name, group, behaviour, credit, runs }
}

use Behaviour::{Dies, Fires, Flies, Grows, Oscillates, Reaches, Settles, Still};

const CONWAY: &str = "John Conway, 1970";

#[rustfmt::skip]
pub const FIGURES: &[Figure] = &[
    figure("Glider", Flies { period: 4, along: 1, across: 1 }, "Richard Guy, 1970", "bo$2bo$3o"),
    figure("Lightweight spaceship", Flies { period: 4, along: 2, across: 0 }, CONWAY, "o2bo$4bo$o3bo$b4o"),
    figure("Middleweight spaceship", Flies { period: 4, along: 2, across: 0 }, CONWAY, "2bo$o3bo$5bo$o4bo$b5o"),
    figure("Heavyweight spaceship", Flies { period: 4, along: 2, across: 0 }, CONWAY, "2b2o$o4bo$6bo$o5bo$b6o"),
    figure("Loafer", Flies { period: 7, along: 1, across: 0 }, "Josh Ball, 2013",
        "b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o"),
    figure("Copperhead", Flies { period: 10, along: 1, across: 0 }, "zdr, 2016",
        "b2o2b2o$3b2o$3b2o$obo2bobo$o6bo2$o6bo$b2o2b2o$2b4o2$3b2o$3b2o"),
    figure("Blinker", Oscillates { period: 2 }, CONWAY, "3o"),
    figure("Toad", Oscillates { period: 2 }, "Simon Norton, 1970", "b3o$3o"),
    figure("Beacon", Oscillates { period: 2 }, CONWAY, "2o$o$3bo$2b2o"),
    figure("Clock", Oscillates { period: 2 }, "Simon Norton, 1970", "2bo$obo$bobo$bo"),
    figure("Pulsar", Oscillates { period: 3 }, "John Conway",
        "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o"),
    figure("Octagon 2", Oscillates { period: 5 }, "Sol Goodman, Arthur Taber, 1971",
        "3b2o$2bo2bo$bo4bo$o6bo$o6bo$bo4bo$2bo2bo$3b2o"),
    figure("Figure eight", Oscillates { period: 8 }, "Simon Norton, 1970", "3o$3o$3o$3b3o$3b3o$3b3o"),
    figure("Kok's galaxy", Oscillates { period: 8 }, "Jan Kok, 1971",
        "6ob2o$6ob2o$7b2o$2o5b2o$2o5b2o$2o5b2o$2o$2ob6o$2ob6o"),
    figure("Tumbler", Oscillates { period: 14 }, "George Collins, 1970", "bo5bo$obo3bobo$o2bobo2bo$2bo3bo$2b2ob2o"),
    figure("Pentadecathlon", Oscillates { period: 15 }, CONWAY, "2bo4bo$2ob4ob2o$2bo4bo"),
    figure("Queen bee shuttle", Oscillates { period: 30 }, "Bill Gosper, 1970",
        "9bo$7bobo$6bobo$2o3bo2bo11b2o$2o4bobo11b2o$7bobo$9bo"),
    figure("Block", Still, "", "2o$2o"),
    figure("Beehive", Still, "", "b2o$o2bo$b2o"),
    figure("Loaf", Still, "", "b2o$o2bo$bobo$2bo"),
    figure("Boat", Still, "", "2o$obo$bo"),
    figure("Tub", Still, "", "bo$obo$bo"),
    figure("Pond", Still, "", "b2o$o2bo$o2bo$b2o"),
    figure("Eater", Still, "", "2o$obo$2bo$2b2o"),
    figure("Gosper glider gun", Fires { period: 30 }, "Bill Gosper, 1970",
        "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o"),
    figure("Simkin glider gun", Fires { period: 120 }, "Michael Simkin, 2015",
        "2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$20b2o$20bo$21b3o$23bo"),
    figure("R-pentomino", Settles { at: 1103, population: 116 }, "", "b2o$2o$bo"),
    figure("Diehard", Dies { at: 130 }, "", "6bo$2o$bo3b3o"),
    figure("Acorn", Settles { at: 5206, population: 633 }, "Charles Corderman", "bo$3bo$2o2b3o"),
    figure("B-heptomino", Settles { at: 148, population: 28 }, "", "ob2o$3o$bo"),
    figure("Pi-heptomino", Settles { at: 173, population: 55 }, "", "3o$obo$obo"),
    figure("Thunderbird", Settles { at: 243, population: 46 }, "", "3o2$bo$bo$bo"),
    figure("Rabbits", Settles { at: 17_331, population: 1744 }, "Andrew Trevorrow, 1986", "o3b3o$3o2bo$bo"),
    figure("Puffer train", Grows { period: 140 }, "Bill Gosper",
        "3bo$4bo$o3bo$b4o4$o$b2o$2bo$2bo$bo3$3bo$4bo$o3bo$b4o"),
    figure("Block-laying switch engine", Grows { period: 288 }, "Charles Corderman, 1971",
        "6bo$4bob2o$4bobo$4bo$2bo$obo"),
    figure("Blinker puffer", Grows { period: 8 }, "Robert Wainwright, 1984",
        "3bo$bo3bo$o$o4bo$5o4$b2o$2ob3o$b4o$2b2o2$5b2o$3bo4bo$2bo$2bo5bo$2b6o"),
    figure("Fractal line", Reaches { at: 8192, population: 1_718_548 }, "", "20000o"),
    figure("Endless row", Reaches { at: 1_000_000_000_000, population: 222_222_222_476 }, "Paul Callahan, 1998",
        "8ob5o3b3o6b7ob5o"),
    figure("Five by five", Reaches { at: 1 << 60, population: 128_102_389_400_760_889 }, "Paul Callahan", "3obo$o$3b2o$b2obo$obobo"),
];
