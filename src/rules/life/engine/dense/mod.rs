//! The dense engine, for chaos under a two-state rule: a bit for each cell, and every generation in turn.
//!
//! Cells lie in tiles of 64 words. Two generations are kept, and the older is overwritten. If a part of a tile and its
//! surroundings are as they were two generations ago, the part already holds its next state, and sleeps. So still lifes
//! and blinkers cost nothing. A tile has one of two layouts:
//!
//! ```text
//! banded: a word is a row             staggered: a word is a block of 8×8
//!    bit 0           bit 63             +----+----+- -+----+
//!   +---------------------+             |  0 |  1 | … |  7 |   a byte is a row
//!   | band 0: words 0-7   |             +----+----+- -+----+   of its block
//!   |         …           |             |  … |    |   |    |
//!   | band 7: words 56-63 |             | 56 | 57 | … | 63 |
//!   +---------------------+             +----+----+- -+----+
//!   a u8 has the awake bands            a u64 has the awake blocks
//! ```

mod band;
mod banded;
mod staggered;
mod tile_map;

pub use banded::Dense;
pub use staggered::Staggered;
pub use tile_map::most_tiles;
