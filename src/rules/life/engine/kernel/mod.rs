//! Two-state rules for many cells at once. The dense engine, HashLife's leaves and the census share these kernels.
//!
//! ```text
//! adder: each bit is a cell       lookup: 4×4 cells are a 16-bit index
//!   left   0 1 1 0 …                . . . .
//!   cells  1 1 0 0 …                . a b .    the entry is the next
//!   right  1 0 0 1 …                . c d .    generation of a, b, c and d
//!   sum    2 2 1 1 …  in 2 words    . . . .
//! ```

mod adder;
mod lookup;
mod two_state;

pub use adder::{Conway, Kernel, Line, Sum, Totalistic};
pub use lookup::{LOOKUP_COST, Lookup};
pub use two_state::TwoStateRule;
