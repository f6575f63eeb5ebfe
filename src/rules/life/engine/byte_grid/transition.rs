//! A rule as it is applied to a rectangle of cells that take a byte each.

pub trait Transition {
    /// Writes the next generation of some rows of `width` cells to `next`, and returns the work that this took.
    /// `window` holds those cells, with a margin of the rule's range on every side.
    fn apply(&mut self, window: &[u8], width: usize, next: &mut [u8], is_odd: bool) -> u64;
}

/// The three rows of a window that a row of cells of range 1 can see.
pub fn rows_around(window: &[u8], width: usize, y: usize) -> [&[u8]; 3] {
    let row = |y: usize| &window[y * (width + 2)..][..width + 2];
    [row(y), row(y + 1), row(y + 2)]
}
