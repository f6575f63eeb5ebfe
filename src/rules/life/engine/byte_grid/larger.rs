//! Larger than Life. A summed-area table gives the count in any rectangle from its four corners, and the neighbourhood
//! is a stack of rectangles: one for a square, and at most one to a row for the other shapes.

use std::{array, ops::Range};

use super::transition::Transition;
use crate::life::{Rule, rule::Larger};

/// A rectangle of the neighbourhood, measured from the corner of the neighbourhood's bounding square.
struct Stripe {
    rows: Range<usize>,
    columns: Range<usize>,
}

pub struct LargerTransition {
    range: usize,
    stripes: Vec<Stripe>,
    /// For each count, bit 0 says whether a dead cell should live, and bit 1 whether a live one should.
    should_live: Vec<u8>,
    /// Each state's next state, indexed by whether the cell should live.
    fates: [[u8; 2]; 256],
    /// The summed-area table: how many live cells of the window lie above and to the left of each cell's corner.
    sums: Vec<u32>,
    counts: Vec<u32>,
}

impl LargerTransition {
    pub fn new(larger: &Larger, rule: &Rule) -> Self {
        let range = larger.range as usize;
        let mut stripes = Vec::<Stripe>::new();
        for (row, reach) in larger.reaches().enumerate() {
            let columns = range - reach as usize..range + reach as usize + 1;
            match stripes.last_mut() {
                Some(stripe) if stripe.columns == columns => stripe.rows.end += 1,
                _ => stripes.push(Stripe { rows: row..row + 1, columns }),
            }
        }
        let mut should_live = vec![0; larger.cells() as usize + 2];
        for is_alive in [false, true] {
            for [least, most] in larger.spans(is_alive) {
                should_live[least as usize..=most as usize]
                    .iter_mut()
                    .for_each(|bits| *bits |= 1 << u8::from(is_alive));
            }
        }
        let fates =
            array::from_fn(|state| [false, true].map(|should_live| rule.fate(state as u8, should_live)));
        Self { range, stripes, should_live, fates, sums: Vec::new(), counts: Vec::new() }
    }

    fn add_up(&mut self, window: &[u8], width: usize) {
        self.sums.clear();
        self.sums.resize((width + 1) * (window.len() / width + 1), 0);
        for (y, row) in window.chunks(width).enumerate() {
            let (above, below) = self.sums[y * (width + 1)..].split_at_mut(width + 1);
            let mut in_row = 0;
            for ((sum, above), &state) in below[1..].iter_mut().zip(&above[1..]).zip(row) {
                in_row += u32::from(state == 1);
                *sum = above + in_row;
            }
        }
    }
}

impl Transition for LargerTransition {
    fn apply(&mut self, window: &[u8], width: usize, next: &mut [u8], _: bool) -> u64 {
        let stride = width + 2 * self.range;
        self.add_up(window, stride);
        for (y, row) in next.chunks_mut(width).enumerate() {
            self.counts.clear();
            self.counts.resize(width, 0);
            let corners =
                |down: usize, across: usize| &self.sums[(y + down) * (stride + 1) + across..][..width];
            for Stripe { rows, columns } in &self.stripes {
                let (nw, ne) = (corners(rows.start, columns.start), corners(rows.start, columns.end));
                let (sw, se) = (corners(rows.end, columns.start), corners(rows.end, columns.end));
                for (x, count) in self.counts[..width].iter_mut().enumerate() {
                    *count += nw[x] + se[x] - ne[x] - sw[x];
                }
            }
            let states = &window[(y + self.range) * stride + self.range..];
            for ((next, &state), &count) in row.iter_mut().zip(states).zip(&self.counts) {
                let should_live = self.should_live[count as usize] >> u8::from(state == 1) & 1;
                *next = self.fates[usize::from(state)][usize::from(should_live)];
            }
        }
        (window.len() / 24 + next.len() * (4 + self.stripes.len()) / 48) as u64
    }
}
