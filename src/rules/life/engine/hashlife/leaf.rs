//! The traits for HashLife's smallest squares, and for the rules that run them.

use super::interner::Key;
use crate::life::pattern::Tile;

pub trait Leaf: Key {
    /// A leaf has 2^`LEVEL` cells a side.
    const LEVEL: u8;
    /// A whole tile in the form that leaves are cut from and painted on.
    type Canvas;
    const BLANK: Self::Canvas;

    fn canvas(tile: &Tile) -> Self::Canvas;
    fn tile(canvas: &Self::Canvas) -> Option<Tile>;
    fn cut(canvas: &Self::Canvas, left: usize, top: usize) -> Self;
    fn paint(&self, canvas: &mut Self::Canvas, left: usize, top: usize);
    /// The leaf in the middle of four.
    fn middle(leaves: [&Self; 4]) -> Self;
}

/// A rule, as HashLife applies it.
pub trait LeafRule {
    type Leaf: Leaf;

    /// The leaf in the middle of four, some generations later. `generations` is at most half a leaf's side.
    fn future(&mut self, leaves: [&Self::Leaf; 4], generations: u8, starts_odd: bool) -> Self::Leaf;

    /// The work of one call of [`Self::future`].
    fn cost(&self) -> u64;
}
