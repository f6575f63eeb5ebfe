//! What the necromancer, his spells and each kind of unit do to the state within one frame.

pub mod aliens;
pub mod bites;
pub mod damage;
pub mod explosions;
pub mod menders;
pub mod places;
pub mod player;
pub mod raising;
pub mod spells;
pub mod squads;
pub mod targets;
pub mod zombies;
