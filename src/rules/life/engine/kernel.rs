//! One generation for a whole word of cells at once, by adding bit planes. Every engine uses it.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use crate::life::Rule;

/// A word or SIMD vector in which each bit is a cell.
pub trait Bits:
    Copy + Default + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
}

impl<T> Bits for T where
    T: Copy + Default + BitAnd<Output = T> + BitOr<Output = T> + BitXor<Output = T> + Not<Output = T>
{
}

/// A count from 0 to 3 for each cell.
#[derive(Clone, Copy)]
pub struct Sum<T> {
    pub ones: T,
    pub twos: T,
}

impl<T: Bits> Sum<T> {
    #[inline(always)]
    pub fn of(a: T, b: T, c: T) -> Self {
        let half = a ^ b;
        Self { ones: half ^ c, twos: (a & b) | (half & c) }
    }
}

pub struct Kernel<T> {
    is_life: bool,
    /// For each total of a 3×3 block: the fate of a dead centre, and how a live one's differs.
    fates: [(T, T); 10],
}

impl<T: Bits> Kernel<T> {
    pub fn new(rule: Rule) -> Self {
        let all = |set: bool| if set { !T::default() } else { T::default() };
        let fates = std::array::from_fn(|total| {
            let born = rule.next(false, total);
            let survives = total > 0 && rule.next(true, total - 1);
            (all(born), all(born != survives))
        });
        Self { is_life: rule == Rule::LIFE, fates }
    }

    /// Each sum counts a cell with its left and right neighbours.
    #[inline(always)]
    pub fn next(&self, alive: T, above: Sum<T>, level: Sum<T>, below: Sum<T>) -> T {
        let low = Sum::of(above.ones, level.ones, below.ones);
        let high = Sum::of(above.twos, level.twos, below.twos);
        let carry = low.twos & high.ones;
        let one = low.ones;
        let two = low.twos ^ high.ones;
        let four = high.twos ^ carry;
        if self.is_life {
            // A total of 3, or of 4 with a live centre.
            return (two ^ four) & ((one & two) | (alive & four & !one));
        }
        self.look_up(alive, [one, two, four, high.twos & carry])
    }

    #[inline(always)]
    fn look_up(&self, alive: T, [one, two, four, eight]: [T; 4]) -> T {
        let choose = |bit: T, clear: T, set: T| clear ^ (bit & (clear ^ set));
        let fate = |total: usize| self.fates[total].0 ^ (alive & self.fates[total].1);
        let pair = |total: usize| choose(one, fate(total), fate(total + 1));
        let below_eight = choose(four, choose(two, pair(0), pair(2)), choose(two, pair(4), pair(6)));
        choose(eight, below_eight, pair(8))
    }
}
