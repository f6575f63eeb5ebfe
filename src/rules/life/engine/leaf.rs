//! HashLife's smallest squares, and what it must know of them.

use super::table::Key;
use crate::life::pattern::tile::Tile;

pub trait Leaf: Key {
    /// It has 2^this cells a side.
    const LEVEL: u8;
    /// A tile, as leaves are cut from it and painted on it.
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
pub trait Physics {
    type Leaf: Leaf;

    /// The leaf in the middle of four, up to half its side in generations later.
    fn future(&mut self, leaves: [&Self::Leaf; 4], generations: u8, starts_odd: bool) -> Self::Leaf;

    /// The [work](super::Engine::work) of that.
    fn cost(&self) -> u64;
}
