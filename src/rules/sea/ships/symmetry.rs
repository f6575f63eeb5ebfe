//! The eight ways to turn or mirror the board onto itself.

use crate::sea::{Area, Cell, SIDE};

#[derive(Clone, Copy)]
pub(in crate::sea) struct Symmetry {
    flips_rows: bool,
    flips_columns: bool,
    transposes: bool,
}

impl Symmetry {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|bits: u8| Self {
            flips_rows: bits & 1 != 0,
            flips_columns: bits & 2 != 0,
            transposes: bits & 4 != 0,
        })
    }

    pub fn of_cell(self, cell: Cell) -> Cell {
        let row = if self.flips_rows { SIDE - 1 - cell.row() } else { cell.row() };
        let column = if self.flips_columns { SIDE - 1 - cell.column() } else { cell.column() };
        if self.transposes { Cell::at(column, row) } else { Cell::at(row, column) }.unwrap_or(cell)
    }

    pub fn of_area(self, area: Area) -> Area {
        area.cells().map(|cell| self.of_cell(cell)).collect()
    }
}
