//! HashLife, for long jumps: a quadtree that keeps each distinct square once, and remembers the square's future.
//!
//! A square is the numbers of its four quarters, down to leaves of 16×16 bits or 4×4 bytes. Its future is its middle
//! half, up to a quarter of its side in generations later. Nothing outside the square can reach the middle so soon.
//!
//! ```text
//! +-------+-------+                   a leaf of bits has four words,
//! | nw    |    ne |                   each with four rows of 16 bits
//! |   +---+---+   |     +--------+      word 0: rows 0 4  8 12
//! +---| middle|---+ ->  | future |      word 1: rows 1 5  9 13
//! |   +---+---+   |     +--------+      word 2: rows 2 6 10 14
//! | sw    |    se |                     word 3: rows 3 7 11 15
//! +-------+-------+                   a leaf of bytes has a u32 for each row
//! ```

mod bit_leaf;
mod bounded;
mod byte_leaf;
mod interner;
mod leaf;
mod plane;
mod store;

pub use bounded::BoundedHashLife;
pub use plane::{HashingEngine, hashing};
