//! The walled board of a battle, whose live cells are white or black. A row is one word.

use super::{ByColour, Colour};
use crate::{
    life::{
        Cells, Point, Size,
        engine::{Conway, Kernel, Line, Sum},
        pattern::{ones, span},
    },
    rng::Rng,
};

/// Row `y` is at index `y + 1`, so that every row has two neighbours.
type Plane = [u64; 66];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Field {
    pub size: Size,
    pub(super) alive: Plane,
    white: Plane,
}

impl Field {
    pub fn new(size: Size) -> Self {
        Self { size, alive: [0; 66], white: [0; 66] }
    }

    /// The field after these pieces have been placed in turn, white's first.
    pub fn with_pieces(size: Size, pieces: &[Point]) -> Self {
        let mut field = Self::new(size);
        for (&cell, &colour) in pieces.iter().zip(Colour::BOTH.iter().cycle()) {
            field.put(cell, colour);
        }
        field
    }

    pub fn is_free(&self, cell: Point) -> bool {
        self.size.rect().contains(cell) && (self.alive[cell.y as usize + 1] >> cell.x) & 1 == 0
    }

    /// Does nothing unless the cell is free.
    pub fn put(&mut self, cell: Point, colour: Colour) {
        if self.is_free(cell) {
            self.alive[cell.y as usize + 1] |= 1 << cell.x;
            self.white[cell.y as usize + 1] |= u64::from(colour == Colour::White) << cell.x;
        }
    }

    pub fn points(&self, colour: Colour) -> Vec<Point> {
        let mut points = Vec::new();
        for (y, (alive, white)) in (-1..).zip(self.alive.iter().zip(self.white)) {
            let row = if colour == Colour::White { white } else { alive & !white };
            points.extend(ones(row).map(|x| Point::new(x, y)));
        }
        points
    }

    pub fn cells(&self, colour: Colour) -> Cells {
        self.points(colour).into_iter().collect()
    }

    pub(super) fn counts(&self) -> ByColour<u32> {
        let count =
            |plane: &Plane| plane[1..=self.size.height as usize].iter().map(|row| row.count_ones()).sum();
        let alive: u32 = count(&self.alive);
        let white = count(&self.white);
        ByColour { white, black: alive - white }
    }

    pub fn step(&mut self, rng: &mut Rng) {
        let columns = span(0, self.size.width.into());
        let alive = self.alive;
        let white = self.white;
        let line = |y: usize| Line::new(alive[y] << 1, alive[y], alive[y] >> 1);
        for y in 1..=self.size.height as usize {
            if alive[y - 1] | alive[y] | alive[y + 1] == 0 {
                continue;
            }
            let next = columns & Conway.next(line(y - 1).with_sides(), line(y), line(y + 1).with_sides());
            // A live cell has two or three neighbours, so two of one colour are a majority.
            let whites = two_or_more([white[y - 1], white[y], white[y + 1]]);
            let blacks = two_or_more([y - 1, y, y + 1].map(|y| alive[y] & !white[y]));
            let ties = next & !whites & !blacks;
            self.alive[y] = next;
            self.white[y] = (next & whites) | if ties == 0 { 0 } else { ties & rng.word() };
        }
    }
}

/// The cells of the middle row that have two or more neighbours among these rows.
#[inline(always)]
fn two_or_more([above, row, below]: [u64; 3]) -> u64 {
    let top = Sum::of(above << 1, above, above >> 1);
    let bottom = Sum::of(below << 1, below, below >> 1);
    let sides = Sum::of(row << 1, 0, row >> 1);
    top.twos | bottom.twos | sides.twos | Sum::of(top.ones, bottom.ones, sides.ones).twos
}
