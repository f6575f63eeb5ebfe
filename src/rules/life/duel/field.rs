//! The duel's walled board, as two bitboards, and its next generation.

use std::array;

use serde::{Deserialize, Serialize};

use crate::{
    life::{
        battle::{ByColour, Colour},
        engine::{Conway, Kernel, Line, Sum},
    },
    rng::Rng,
};

pub const WIDTH: u8 = 18;
pub const HEIGHT: u8 = 16;
/// How many cells each colour starts with.
const OPENING_CELLS: u32 = 40;

const ROWS: usize = HEIGHT as usize;
const WHOLE_ROW: u32 = (1 << WIDTH) - 1;

/// A place on the board.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Cell {
    x: u8,
    y: u8,
}

impl Cell {
    /// The column and the row count from 0, at the top left.
    pub fn at(x: u8, y: u8) -> Option<Self> {
        (x < WIDTH && y < HEIGHT).then_some(Self { x, y })
    }

    /// Every cell, in reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| Self { x, y }))
    }

    pub fn x(self) -> u8 {
        self.x
    }

    pub fn y(self) -> u8 {
        self.y
    }

    /// Where half a turn of the board takes this cell.
    pub fn opposite(self) -> Self {
        Self { x: WIDTH - 1 - self.x, y: HEIGHT - 1 - self.y }
    }
}

/// A word for each row, with a bit for each column.
type Bitboard = [u32; ROWS];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Field {
    live: Bitboard,
    /// The live cells that are white.
    white: Bitboard,
}

impl Field {
    /// Random white cells, with a black cell opposite each.
    pub fn deal(rng: &mut Rng) -> Self {
        let mut field = Self::default();
        for _ in 0..OPENING_CELLS {
            let cell = rng.pick(&field.cells_of(None)).expect("the board has room for both colours");
            field = field.with(cell, Some(Colour::White)).with(cell.opposite(), Some(Colour::Black));
        }
        field
    }

    /// Reads rows of `w`, `b` and `.`, from the top left. Whatever the rows leave out is empty.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Option<Self> {
        let mut field = Self::default();
        for (y, row) in rows.iter().enumerate() {
            for (x, sign) in row.as_ref().chars().enumerate() {
                let owner = match sign {
                    'w' => Some(Colour::White),
                    'b' => Some(Colour::Black),
                    '.' => None,
                    _ => return None,
                };
                field = field.with(Cell::at(x.try_into().ok()?, y.try_into().ok()?)?, owner);
            }
        }
        Some(field)
    }

    /// The whole board, as [`Self::from_rows`] reads it.
    pub fn to_rows(&self) -> Vec<String> {
        let sign = |cell| match self.owner(cell) {
            Some(Colour::White) => 'w',
            Some(Colour::Black) => 'b',
            None => '.',
        };
        (0..HEIGHT).map(|y| (0..WIDTH).map(|x| sign(Cell { x, y })).collect()).collect()
    }

    /// The colour of a live cell.
    pub fn owner(&self, Cell { x, y }: Cell) -> Option<Colour> {
        let is_set = |bits: &Bitboard| bits[usize::from(y)] >> x & 1 == 1;
        is_set(&self.live).then(|| if is_set(&self.white) { Colour::White } else { Colour::Black })
    }

    /// The cells of a colour, or the empty ones, in reading order.
    pub fn cells_of(&self, owner: Option<Colour>) -> Vec<Cell> {
        Cell::all().filter(|&cell| self.owner(cell) == owner).collect()
    }

    pub fn counts(&self) -> ByColour<u32> {
        let count = |bits: &Bitboard| bits.iter().map(|row| row.count_ones()).sum::<u32>();
        let white = count(&self.white);
        ByColour { white, black: count(&self.live) - white }
    }

    pub(super) fn with(mut self, Cell { x, y }: Cell, owner: Option<Colour>) -> Self {
        let y = usize::from(y);
        self.live[y] = self.live[y] & !(1 << x) | u32::from(owner.is_some()) << x;
        self.white[y] = self.white[y] & !(1 << x) | u32::from(owner == Some(Colour::White)) << x;
        self
    }

    /// Whether any cell of the 3×3 square around this one is alive.
    pub(super) fn has_life_near(&self, Cell { x, y }: Cell) -> bool {
        let rows = usize::from(y.saturating_sub(1))..usize::from(HEIGHT.min(y + 2));
        self.live[rows].iter().any(|row| row << 1 >> x & 0b111 != 0)
    }

    /// Survivors keep their colour, and a newborn takes that of most of its three parents.
    pub fn next_generation(&self) -> Self {
        let live = life_step(&self.live, &self.live);
        // A cell that is taken for alive survives on two or three neighbours, which of three parents is the majority.
        let has_white_majority = life_step(&self.white, &[WHOLE_ROW; ROWS]);
        let white = array::from_fn(|y| live[y] & (self.white[y] | has_white_majority[y] & !self.live[y]));
        Self { live, white }
    }
}

/// Life's rule for the `centres`, each with its neighbours counted in `neighbours`.
fn life_step(neighbours: &Bitboard, centres: &Bitboard) -> Bitboard {
    let mut walled = [0; ROWS + 2];
    walled[1..=ROWS].copy_from_slice(neighbours);
    let sum = |row: u32| Sum::of(row << 1, row, row >> 1);
    array::from_fn(|y| {
        let line = Line::new(neighbours[y] << 1, centres[y], neighbours[y] >> 1);
        Conway.next(sum(walled[y]), line, sum(walled[y + 2])) & WHOLE_ROW
    })
}
