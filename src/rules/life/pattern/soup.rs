//! Random cells.

use super::{Cells, CellsBuilder, Point, Rect, TILE, span};
use crate::rng::Rng;

/// Fills `area`, each cell being alive with a chance of `percent`.
pub fn soup(area: Rect, percent: u8, rng: &mut Rng) -> Cells {
    const PRECISION: u32 = 12;
    let chance = (u32::from(percent) << PRECISION) / 100;
    // Each binary digit of the chance halves or half-fills the word: 64 cells for a dozen draws.
    let mut word = || match percent {
        100.. => u64::MAX,
        _ => (0..PRECISION).fold(0, |word, digit| match (chance >> digit) & 1 {
            1 => word | rng.word(),
            _ => word & rng.word(),
        }),
    };
    let mut builder = CellsBuilder::default();
    for y in area.top..area.bottom {
        for x in (area.left..area.right).step_by(TILE as usize) {
            builder.add_word(Point::new(x, y), word() & span(0, area.right - x), 1);
        }
    }
    builder.into_cells()
}
