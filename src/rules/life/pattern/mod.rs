//! Cells on the plane, kept as an immutable quadtree of 64×64 tiles.

mod builder;
pub(super) mod cells;
mod geometry;
mod interner;
mod merge;
pub(super) mod node;
mod packed;
mod shift;
mod soup;
pub(super) mod tile;

pub(super) use builder::CellsBuilder;
pub use cells::{Cells, PLANE};
pub use geometry::{Point, Rect};
pub(crate) use packed::{Packer, Unpacker};
pub use soup::soup;
