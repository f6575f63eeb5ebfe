//! Cells on the plane, kept as an immutable quadtree of 64×64 tiles.

mod builder;
mod cells;
mod geometry;
mod interner;
mod merge;
mod node;
mod packed;
mod shift;
mod soup;
mod tile;

pub(super) use builder::CellsBuilder;
pub use cells::{Cells, PLANE};
pub(super) use cells::{MAX_CUT_TILES, MAX_LEVEL};
pub use geometry::{Point, Rect, Turn};
pub(super) use node::{Node, quarter};
pub(crate) use packed::{Packer, Unpacker};
pub use soup::soup;
pub(super) use tile::{
    BLANK, MOST_PLANES, Rows, States, TILE, TILE_LEVEL, Tile, is_in_plane, ones, planes_for, span,
};
