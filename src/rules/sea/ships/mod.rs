//! The board, and the ways in which ships lie on it.

mod berths;
mod fleet;
mod grid;
mod layout;

pub(super) use berths::{Berths, scatter};
pub use fleet::{DECKS, Fleet, FleetError, SHIPS, Ship};
pub use grid::{Area, Cell, SIDE};
pub use layout::Layout;
