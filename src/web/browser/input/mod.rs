//! Keys, mice and fingers.

mod chord;
pub mod keys;
pub mod presses;
