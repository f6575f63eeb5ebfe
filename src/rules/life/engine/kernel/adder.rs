//! Computes a whole word of cells at once, by adding bit planes. This serves only rules that count neighbours.

use std::ops::{BitAnd, BitOr, BitXor, Not};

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
        Line::new(a, b, c).with_sides()
    }
}

/// A row of cells, with how many of each cell's left and right neighbours are alive.
#[derive(Clone, Copy)]
pub struct Line<T> {
    cells: T,
    sides: Sum<T>,
}

impl<T: Bits> Line<T> {
    #[inline(always)]
    pub fn new(left: T, cells: T, right: T) -> Self {
        Self { cells, sides: Sum { ones: left ^ right, twos: left & right } }
    }

    /// What this row adds to the counts of the rows above and below it.
    #[inline(always)]
    pub fn with_sides(self) -> Sum<T> {
        Sum { ones: self.sides.ones ^ self.cells, twos: self.sides.twos | (self.sides.ones & self.cells) }
    }
}

/// A rule that gives a row's next generation from that row, and from the counts of the rows above and below.
pub trait Kernel<T> {
    fn next(&self, above: Sum<T>, line: Line<T>, below: Sum<T>) -> T;
}

/// Life itself, in a third of the operations that any other rule takes.
pub struct Conway;

impl<T: Bits> Kernel<T> for Conway {
    #[inline(always)]
    fn next(&self, above: Sum<T>, Line { cells, sides }: Line<T>, below: Sum<T>) -> T {
        // There are two or three neighbours where exactly one of the four twos is set.
        let low = Sum::of(above.ones, sides.ones, below.ones);
        let is_odd = above.twos ^ below.twos ^ sides.twos ^ low.twos;
        let is_on_one_side = (above.twos | below.twos) ^ (sides.twos | low.twos);
        is_odd & is_on_one_side & (low.ones | cells)
    }
}

/// Any rule that counts neighbours.
pub struct Totalistic<T> {
    /// For each count: the fate of a dead cell, and how a live one's differs.
    fates: [(T, T); 9],
}

impl<T: Bits> Totalistic<T> {
    /// Bit `n` of each mask stands for `n` neighbours.
    pub fn new([birth, survival]: [u16; 2]) -> Self {
        let all = |mask: u16, count: usize| if mask >> count & 1 == 1 { !T::default() } else { T::default() };
        Self { fates: std::array::from_fn(|count| (all(birth, count), all(birth ^ survival, count))) }
    }
}

impl<T: Bits> Kernel<T> for Totalistic<T> {
    #[inline(always)]
    fn next(&self, above: Sum<T>, Line { cells, sides }: Line<T>, below: Sum<T>) -> T {
        let low = Sum::of(above.ones, sides.ones, below.ones);
        let high = Sum::of(above.twos, sides.twos, below.twos);
        let carry = low.twos & high.ones;
        let (two, four, eight) = (low.twos ^ high.ones, high.twos ^ carry, high.twos & carry);

        let choose = |bit: T, clear: T, set: T| clear ^ (bit & (clear ^ set));
        let fate = |count: usize| self.fates[count].0 ^ (cells & self.fates[count].1);
        let pair = |count: usize| choose(low.ones, fate(count), fate(count + 1));
        let below_eight = choose(four, choose(two, pair(0), pair(2)), choose(two, pair(4), pair(6)));
        choose(eight, below_eight, fate(8))
    }
}
