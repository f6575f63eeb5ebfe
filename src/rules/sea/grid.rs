//! The cells of a 10×10 board, and sets of them as bitboards.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use crate::{Damaged, rng::Rng};

pub const SIDE: i32 = 10;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Cell(u8);

impl Cell {
    pub fn at(row: i32, column: i32) -> Option<Self> {
        ((0..SIDE).contains(&row) && (0..SIDE).contains(&column)).then(|| Self((row * SIDE + column) as u8))
    }

    /// The cell that is this far down and right, or as far as the board allows.
    pub fn moved(self, down: i32, right: i32) -> Self {
        Self::at((self.row() + down).clamp(0, SIDE - 1), (self.column() + right).clamp(0, SIDE - 1))
            .unwrap_or(self)
    }

    pub fn row(self) -> i32 {
        i32::from(self.0) / SIDE
    }

    pub fn column(self) -> i32 {
        i32::from(self.0) % SIDE
    }

    /// The cell's number, from 0 to 99, row by row.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl TryFrom<u8> for Cell {
    type Error = Damaged;

    fn try_from(index: u8) -> Result<Self, Damaged> {
        Damaged::unless(index < 100, "cell").map(|()| Self(index))
    }
}

/// A set of cells.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Area(u128);

const ALL: u128 = (1 << 100) - 1;
const FIRST_ROW: u128 = (1 << 10) - 1;
const FIRST_COLUMN: u128 = ALL / FIRST_ROW;
const LAST_COLUMN: u128 = FIRST_COLUMN << 9;

impl Area {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(ALL);
    pub const CORNERS: Self = Self(1 | 1 << 9 | 1 << 90 | 1 << 99);
    pub const BORDER: Self = Self(FIRST_ROW | FIRST_ROW << 90 | FIRST_COLUMN | LAST_COLUMN);
    pub const INLAND: Self = Self(ALL & !Self::BORDER.0);
    /// The two rows or columns along each side of the board.
    pub const MARGINS: [Self; 4] = [
        Self(FIRST_ROW | FIRST_ROW << 10),
        Self(FIRST_ROW << 80 | FIRST_ROW << 90),
        Self(FIRST_COLUMN | FIRST_COLUMN << 1),
        Self(LAST_COLUMN | LAST_COLUMN >> 1),
    ];

    pub(in crate::sea) fn row(row: u8) -> Self {
        Self(FIRST_ROW << (10 * row))
    }

    pub(in crate::sea) fn column(column: u8) -> Self {
        Self(FIRST_COLUMN << column)
    }

    /// The lowest bit is the first cell. Bits past the last cell are dropped.
    pub(crate) fn from_bits(bits: u128) -> Self {
        Self(bits & ALL)
    }

    pub fn bits(self) -> u128 {
        self.0
    }

    pub fn has(self, cell: Cell) -> bool {
        self.meets(cell.into())
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn toggle(&mut self, cell: Cell) {
        self.0 ^= 1 << cell.0;
    }

    pub fn cells(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || {
            let cell = (self.0 != 0).then(|| Cell(self.0.trailing_zeros() as u8));
            self.0 &= self.0.wrapping_sub(1);
            cell
        })
    }

    /// The cell that has `n` others before it.
    pub(in crate::sea) fn nth(self, mut n: u32) -> Option<Cell> {
        let mut word = self.0 as u64;
        let mut skipped = 0;
        if n >= word.count_ones() {
            n -= word.count_ones();
            word = (self.0 >> 64) as u64;
            skipped = 64;
        }
        while n > 0 {
            word = word & word.wrapping_sub(1);
            n -= 1;
        }
        (word != 0).then(|| Cell(skipped + word.trailing_zeros() as u8))
    }

    pub fn pick(self, rng: &mut Rng) -> Option<Cell> {
        self.nth(rng.below(self.len().max(1)))
    }

    /// These cells, moved one cell down if `vertical`, else right.
    pub(in crate::sea) fn forward(self, vertical: bool) -> Self {
        Self(if vertical { (self.0 << 10) & ALL } else { (self.0 & !LAST_COLUMN) << 1 })
    }

    /// These cells, moved one cell up if `vertical`, else left.
    pub(in crate::sea) fn back(self, vertical: bool) -> Self {
        Self(if vertical { self.0 >> 10 } else { (self.0 & !FIRST_COLUMN) >> 1 })
    }

    /// The cells above and below these if `vertical`, else those to their left and right.
    pub(in crate::sea) fn flanks(self, vertical: bool) -> Self {
        self.forward(vertical) | self.back(vertical)
    }

    /// The cells that share a side with one of these.
    pub fn sides(self) -> Self {
        self.flanks(true) | self.flanks(false)
    }

    /// The cells that share only a corner with one of these.
    pub fn corners(self) -> Self {
        self.flanks(true).flanks(false)
    }

    /// The cells that continue a straight line of two or more of these.
    pub fn line_ends(self) -> Self {
        let along = |vertical| (self & self.flanks(vertical)).flanks(vertical);
        (along(true) | along(false)) - self
    }

    /// These cells and all that touch them.
    pub fn halo(self) -> Self {
        let wide = self | self.flanks(false);
        wide | wide.flanks(true)
    }

    /// The groups of cells that are joined by their sides.
    pub fn groups(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let mut group = Self::from(self.cells().next()?);
            while (group.sides() - group).meets(self) {
                group |= group.sides() & self;
            }
            self = self - group;
            Some(group)
        })
    }
}

impl From<Cell> for Area {
    fn from(cell: Cell) -> Self {
        Self(1 << cell.0)
    }
}

impl<T: Into<Self>> FromIterator<T> for Area {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        parts.into_iter().fold(Self::NONE, |area, part| area | part.into())
    }
}

impl BitOr for Area {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Area {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Area {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Area {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
