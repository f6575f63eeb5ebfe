//! Keys, mice and fingers.

mod chord;
pub mod keys;
