//! A second solver, which shares nothing with the game's. It tries every way of laying the fleet, on a plain grid.

use kletka::sea::{
    Cell,
    puzzle::{Clues, Line, Piece},
};

const SHIPS: [usize; 10] = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1];

struct Search {
    /// The decks that each row and each column still lacks.
    rows: [i32; 10],
    columns: [i32; 10],
    given: [Option<Piece>; 100],
    /// How many of the ships that are laid lie on or beside each cell.
    near: [u8; 100],
    decks: [bool; 100],
    found: Vec<String>,
}

/// Every fleet that fits the clues, as 100 characters.
pub fn solutions(clues: &Clues) -> Vec<String> {
    let cell = |index: usize| Cell::try_from(index as u8).unwrap();
    let mut search = Search {
        rows: std::array::from_fn(|row| clues.count(Line::through(cell(row * 10), false)) as i32),
        columns: std::array::from_fn(|column| clues.count(Line::through(cell(column), true)) as i32),
        given: std::array::from_fn(|index| clues.piece(cell(index))),
        near: [0; 100],
        decks: [false; 100],
        found: Vec::new(),
    };
    search.lay(0, 0);
    search.found
}

impl Search {
    /// Lays ship number `ship` at each place from `first_place` on. A place is twice a cell, and one more if vertical.
    fn lay(&mut self, ship: usize, first_place: usize) {
        if (0..100).any(|cell| self.wants_a_deck(cell) && self.near[cell] > 0) {
            return;
        }
        let Some(&size) = SHIPS.get(ship) else {
            if (0..100).all(|cell| !self.wants_a_deck(cell)) {
                self.found.push(self.decks.iter().map(|&deck| if deck { '#' } else { '.' }).collect());
            }
            return;
        };
        for place in first_place..200 {
            let (start, is_vertical) = (place / 2, place % 2 == 1);
            let room = 10 - if is_vertical { start / 10 } else { start % 10 };
            let cells = (0..size).map(move |deck| start + deck * if is_vertical { 10 } else { 1 });
            let fits = |(deck, cell): (usize, usize)| {
                self.near[cell] == 0
                    && self.rows[cell / 10] >= if is_vertical { 1 } else { size as i32 }
                    && self.columns[cell % 10] >= if is_vertical { size as i32 } else { 1 }
                    && self.given[cell].is_none_or(|given| given == piece(deck, size, is_vertical))
            };
            if size <= room && !(size == 1 && is_vertical) && cells.clone().enumerate().all(fits) {
                cells.clone().for_each(|cell| self.put(cell, true));
                self.lay(ship + 1, if SHIPS.get(ship + 1) == Some(&size) { place + 1 } else { 0 });
                cells.for_each(|cell| self.put(cell, false));
            }
        }
    }

    fn wants_a_deck(&self, cell: usize) -> bool {
        self.given[cell].is_some_and(|given| given != Piece::Water) && !self.decks[cell]
    }

    fn put(&mut self, cell: usize, is_deck: bool) {
        let (row, column, change) = (cell / 10, cell % 10, if is_deck { 1 } else { -1 });
        self.decks[cell] = is_deck;
        self.rows[row] -= i32::from(change);
        self.columns[column] -= i32::from(change);
        for row in row.saturating_sub(1)..(row + 2).min(10) {
            for column in column.saturating_sub(1)..(column + 2).min(10) {
                self.near[row * 10 + column] = self.near[row * 10 + column].wrapping_add_signed(change);
            }
        }
    }
}

fn piece(deck: usize, size: usize, is_vertical: bool) -> Piece {
    match (deck == 0, deck == size - 1, is_vertical) {
        (true, true, _) => Piece::OneDecker,
        (true, false, false) => Piece::LeftEnd,
        (true, false, true) => Piece::TopEnd,
        (false, true, false) => Piece::RightEnd,
        (false, true, true) => Piece::BottomEnd,
        (false, false, _) => Piece::Middle,
    }
}
