//! The board, and the ways in which ships lie on it.

mod fleet;
mod grid;
mod layout;
mod packings;
mod placements;
mod symmetry;

pub use fleet::{DECKS, Fleet, FleetError, SHIPS, Ship};
pub(super) use fleet::{LARGE_SHIPS, SMALL_SHIPS};
pub use grid::{Area, Cell, SIDE};
pub use layout::Layout;
pub(super) use packings::{frequency, packings};
pub(super) use placements::{Placements, scatter};
pub(super) use symmetry::Symmetry;
