//! What the formats share.

pub mod caption;
pub mod pattern;
pub mod rulebook;
pub mod runs;
pub mod text;
