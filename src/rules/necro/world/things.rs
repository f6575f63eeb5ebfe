//! What lies on the map. None of it blocks a cell.

use crate::necro::{Kind, Pos};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Soul {
    pub at: Pos,
    pub left: u16,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Corpse {
    pub at: Pos,
    pub kind: Kind,
    pub left: u16,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Grave {
    pub at: Pos,
    /// It has given its zombie.
    pub is_open: bool,
    /// A burst has left it, and it goes when it has been used.
    pub is_fresh: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bonus {
    Health,
    Mana,
    Haste,
    /// Slows the aliens.
    Frost,
    /// The weaker half of the zombies burst.
    Harvest,
}

impl Bonus {
    pub const ALL: [Self; 5] = [Self::Health, Self::Mana, Self::Haste, Self::Frost, Self::Harvest];
}

/// A bonus where it lies.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pickup {
    pub at: Pos,
    pub bonus: Bonus,
}
