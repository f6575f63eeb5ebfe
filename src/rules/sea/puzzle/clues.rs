//! What a puzzle tells: the count of each line, and the given cells.

use super::Marks;
use crate::sea::{Area, Cell, SIDE};

const LINES: usize = 2 * SIDE as usize;

/// A row or a column.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Line(u8);

impl Line {
    /// The rows come first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LINES as u8).map(Self)
    }

    /// The column of a cell if `vertical`, and else its row.
    pub fn through(cell: Cell, vertical: bool) -> Self {
        Self(if vertical { SIDE + cell.column() } else { cell.row() } as u8)
    }

    pub fn is_vertical(self) -> bool {
        i32::from(self.0) >= SIDE
    }

    pub fn cells(self) -> Area {
        if self.is_vertical() { Area::column(self.0 - SIDE as u8) } else { Area::row(self.0) }
    }
}

/// What a given cell shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Piece {
    Water,
    OneDecker,
    LeftEnd,
    RightEnd,
    TopEnd,
    BottomEnd,
    /// The deck lies between two others, and does not show which way its ship runs.
    Middle,
}

impl Piece {
    fn of(cell: Cell, decks: Area) -> Self {
        let at = Area::from(cell);
        let around = [at.back(false), at.forward(false), at.back(true), at.forward(true)];
        match around.map(|side| side.meets(decks)) {
            _ if !decks.has(cell) => Self::Water,
            [false, false, false, false] => Self::OneDecker,
            [false, true, ..] => Self::LeftEnd,
            [true, false, ..] => Self::RightEnd,
            [.., false, true] => Self::TopEnd,
            [.., true, false] => Self::BottomEnd,
            _ => Self::Middle,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Clues {
    counts: [u32; LINES],
    pieces: Vec<(Cell, Piece)>,
}

impl Clues {
    /// The clues to a fleet on these decks.
    pub fn of(decks: Area, given: Area) -> Self {
        Self {
            counts: std::array::from_fn(|line| (Line(line as u8).cells() & decks).len()),
            pieces: given.cells().map(|cell| (cell, Piece::of(cell, decks))).collect(),
        }
    }

    pub fn count(&self, line: Line) -> u32 {
        self.counts[usize::from(line.0)]
    }

    /// How many decks the line lacks. The number is negative if it has too many.
    pub fn lacking(&self, line: Line, marks: Marks) -> i32 {
        self.count(line) as i32 - (line.cells() & marks.decks).len() as i32
    }

    /// Whether the line has so much water that its decks cannot fit.
    pub fn lacks_room(&self, line: Line, marks: Marks) -> bool {
        (line.cells() - marks.water).len() < self.count(line)
    }

    pub fn pieces(&self) -> &[(Cell, Piece)] {
        &self.pieces
    }

    pub fn piece(&self, cell: Cell) -> Option<Piece> {
        self.pieces.iter().find(|(given, _)| *given == cell).map(|&(_, piece)| piece)
    }

    pub fn given(&self) -> Area {
        self.cells_with(|_| true)
    }

    pub(super) fn cells_with(&self, is_wanted: impl Fn(Piece) -> bool) -> Area {
        self.pieces.iter().filter(|&&(_, piece)| is_wanted(piece)).map(|&(cell, _)| cell).collect()
    }

    /// The board as the puzzle begins.
    pub fn marks(&self) -> Marks {
        let water = self.cells_with(|piece| piece == Piece::Water);
        Marks { decks: self.given() - water, water }
    }
}
