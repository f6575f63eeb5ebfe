//! The soup search: runs random soups of 16×16 cells, and counts what they leave.
//!
//! A [`Searcher`] turns a [`Batch`] of soups into a [`Tally`]. Tallies add up to the same whole in any order and however
//! the soups were shared out, so the threads of the lab and the workers of the page give one result.

mod searcher;
mod soups;
mod tally;

pub use self::{
    searcher::{Batch, Searcher, Sighting},
    soups::{MAX_ROOT, NoCensus, Soups, is_a_root, random_root},
    tally::{Count, Methuselah, Stray, Strays, Tally},
};
