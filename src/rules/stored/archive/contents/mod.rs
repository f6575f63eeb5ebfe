//! What the database holds, as plain values.

pub mod batch;
pub mod bytes;
pub mod piece_cache;
mod preview;
pub mod records;
pub mod shelf;
