//! The blows that no alien on the map deals.

use crate::necro::{Kind, Pos, Shape};

/// A blow that is marked until it falls. It comes from above or below, so walls give no cover.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Strike {
    pub by: Kind,
    pub shape: Shape,
    pub at: Pos,
    pub left: u16,
    pub damage: u16,
}

/// The place near which the necromancer has stayed, and for how many frames.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Stillness {
    pub at: Pos,
    pub frames: u16,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Hazards {
    pub strikes: Vec<Strike>,
    pub stillness: Stillness,
}
