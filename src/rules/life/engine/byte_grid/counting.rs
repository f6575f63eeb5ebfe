//! A Generations rule that only counts its eight neighbours, computed for sixteen cells at once with SIMD.

use wide::u8x16;

use super::transition::{Transition, rows_around};

const LANES: usize = 16;
/// A live cell adds this to its count of neighbours, so that one number tells survival from birth.
const ALIVE: u8 = 10;

pub struct CountingTransition {
    /// The counts at which a cell lives. The counts for survival have [`ALIVE`] added.
    cases: Vec<u8x16>,
    last_state: u8,
    /// The transition for rows of fewer than sixteen cells.
    fallback: Box<dyn Transition>,
}

impl CountingTransition {
    /// Bit `n` of each mask stands for `n` neighbours.
    pub fn new([birth, survival]: [u16; 2], states: u16, fallback: Box<dyn Transition>) -> Self {
        let cases =
            (0..ALIVE + 9).filter(|case| (u32::from(birth) | u32::from(survival) << ALIVE) >> case & 1 == 1);
        Self { cases: cases.map(u8x16::splat).collect(), last_state: (states - 1) as u8, fallback }
    }

    #[inline(always)]
    fn next(&self, rows: [&[u8; LANES + 2]; 3]) -> [u8; LANES] {
        let cells =
            |y: usize, x: usize| u8x16::from(*rows[y][x..].first_chunk::<LANES>().unwrap_or(&[0; LANES]));
        let (zero, one, states) = (u8x16::splat(0), u8x16::splat(1), cells(1, 1));
        let (is_empty, is_alive) = (states.simd_eq(zero), states.simd_eq(one));
        // A comparison gives minus one in each lane where it holds.
        let mut case = is_alive & u8x16::splat(ALIVE);
        for place in [0, 1, 2, 3, 5, 6, 7, 8] {
            case -= cells(place / 3, place % 3).simd_eq(one);
        }
        let lives =
            self.cases.iter().fold(zero, |lives, &known| lives | case.simd_eq(known)) & (is_empty | is_alive);
        let is_cleared = lives | is_empty | states.simd_eq(u8x16::splat(self.last_state));
        ((lives & one) | ((states + one) & !is_cleared)).to_array()
    }
}

impl Transition for CountingTransition {
    fn apply(&mut self, window: &[u8], width: usize, next: &mut [u8], is_odd: bool) -> u64 {
        let Some(last) = width.checked_sub(LANES) else {
            return self.fallback.apply(window, width, next, is_odd);
        };
        for (y, row) in next.chunks_mut(width).enumerate() {
            let [above, level, below] = rows_around(window, width, y);
            // The last sixteen cells of a row may overlap the sixteen before them.
            for x in (0..width).step_by(LANES).map(|x| x.min(last)) {
                if let (Some(above), Some(level), Some(below)) =
                    (above[x..].first_chunk(), level[x..].first_chunk(), below[x..].first_chunk())
                {
                    row[x..x + LANES].copy_from_slice(&self.next([above, level, below]));
                }
            }
        }
        next.len() as u64 / 40
    }
}
