//! The ways in which ships lie on the board.

mod fleet;
mod layout;
mod packings;
mod placements;
mod random;
mod ship;
mod symmetry;

pub use fleet::{Fleet, FleetError};
pub use layout::Layout;
pub(super) use packings::frequency;
pub use packings::packings;
pub(super) use placements::Placements;
pub use ship::{Ship, ShipSet};
pub(super) use symmetry::Symmetry;
