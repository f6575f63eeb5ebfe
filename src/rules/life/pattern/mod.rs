//! Cells on the plane, kept as an immutable quadtree of 64×64 tiles.

pub(super) mod cells;
mod geometry;
mod merge;
pub(super) mod node;
mod packed;
mod sheet;
mod shift;
mod stamp;
pub(super) mod tile;
mod twins;

pub use cells::{Cells, PLANE};
pub use geometry::{Point, Rect};
pub(crate) use packed::{Packer, Unpacker};
pub(super) use sheet::CellsBuilder;
pub use sheet::soup;
pub use stamp::{Stamp, Turn};
