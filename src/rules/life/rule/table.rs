//! Every two-state rule of range 1, as the fate of the middle cell in each of the 512 arrangements of 3×3 cells.

use serde::{Deserialize, Serialize};

use crate::life::{Point, Turn};

/// An arrangement has a bit for each cell, in reading order from the highest. This is the middle cell's bit.
pub const MIDDLE: usize = 0b000_010_000;
pub const ARRANGEMENTS: usize = 512;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Neighbourhood {
    Moore,
    VonNeumann,
    /// Each row lies half a cell to the left of the one above, so north-east and south-west are no neighbours.
    Hexagonal,
}

impl Neighbourhood {
    /// The neighbours' bits in an arrangement.
    pub const fn mask(self) -> usize {
        match self {
            Self::Moore => 0b111_101_111,
            Self::VonNeumann => 0b010_101_010,
            Self::Hexagonal => 0b110_101_011,
        }
    }

    pub const fn count(self, arrangement: usize) -> usize {
        (arrangement & self.mask()).count_ones() as usize
    }

    /// A cell turned or mirrored about the origin. Squares turn by a quarter, and hexagons by a sixth.
    pub fn turned(self, Point { x, y }: Point, turn: Turn) -> Point {
        match (turn, self) {
            (Turn::Clockwise, Self::Hexagonal) => Point::new(x - y, x),
            (Turn::Mirror, Self::Hexagonal) => Point::new(y - x, y),
            (Turn::Clockwise, _) => Point::new(-y, x),
            (Turn::Mirror, _) => Point::new(-x, y),
        }
    }

    /// The cells turned and mirrored about the origin in every way that the grid allows: eight, or twelve for hexagons.
    /// The first way leaves them as they are.
    pub fn orientations(self, mut cells: Vec<Point>) -> impl Iterator<Item = Vec<Point>> {
        let sides = if self == Self::Hexagonal { 6 } else { 4 };
        (1..=2 * sides).map(move |way| {
            let turn = if way == sides { Turn::Mirror } else { Turn::Clockwise };
            let next = cells.iter().map(|&cell| self.turned(cell, turn)).collect();
            std::mem::replace(&mut cells, next)
        })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    fates: [u64; ARRANGEMENTS / 64],
    pub neighbourhood: Neighbourhood,
}

impl Table {
    pub const LIFE: Self = Self::counting(Neighbourhood::Moore, [0b1000, 0b1100]);

    /// `lives` is asked only about the middle cell and its neighbours.
    pub fn new(neighbourhood: Neighbourhood, lives: &dyn Fn(usize) -> bool) -> Self {
        let mut fates = [0; ARRANGEMENTS / 64];
        for cells in 0..ARRANGEMENTS {
            fates[cells / 64] |= u64::from(lives(cells & (neighbourhood.mask() | MIDDLE))) << (cells % 64);
        }
        Self { fates, neighbourhood }
    }

    /// In the first mask, bit `n` means birth with `n` neighbours. In the second it means survival.
    pub const fn counting(neighbourhood: Neighbourhood, counts: [u16; 2]) -> Self {
        let mut fates = [0; ARRANGEMENTS / 64];
        let mut cells = 0;
        while cells < ARRANGEMENTS {
            let lives = counts[cells / MIDDLE % 2] >> neighbourhood.count(cells) & 1;
            fates[cells / 64] |= (lives as u64) << (cells % 64);
            cells += 1;
        }
        Self { fates, neighbourhood }
    }

    pub fn lives(&self, arrangement: usize) -> bool {
        self.fates[arrangement / 64] >> (arrangement % 64) & 1 == 1
    }

    /// The masks for [`Self::counting`], if the rule only counts all eight neighbours.
    pub fn counts(&self) -> Option<[u16; 2]> {
        let mut counts = [0; 2];
        for cells in 0..ARRANGEMENTS {
            counts[cells / MIDDLE % 2] |= u16::from(self.lives(cells)) << Neighbourhood::Moore.count(cells);
        }
        (Self::counting(Neighbourhood::Moore, counts).fates == self.fates).then_some(counts)
    }

    /// The rule under which exactly the other cells live.
    pub fn opposite(self) -> Self {
        Self { fates: self.fates.map(|fates| !fates), ..self }
    }

    /// The rule that reads live cells as dead, and dead cells as alive.
    fn reversed(mut self) -> Self {
        self.fates.reverse();
        Self { fates: self.fates.map(u64::reverse_bits), ..self }
    }

    /// Under B0 the background comes alive, and then stays alive or dies again. This gives the rules, for even and for
    /// odd generations, that run the cells which differ from the background.
    pub fn against_the_background(self) -> [Self; 2] {
        match (self.lives(0), self.lives(ARRANGEMENTS - 1)) {
            (false, _) => [self; 2],
            (true, true) => [self.reversed().opposite(); 2],
            (true, false) => [self.opposite(), self.reversed()],
        }
    }
}
