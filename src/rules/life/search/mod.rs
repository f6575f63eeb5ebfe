//! The soup search: runs random soups of 16×16 cells, and counts what they leave.
//!
//! A [`Searcher`] turns a [`Batch`] of soups into a [`Tally`]. Tallies add up to the same whole in any order and however
//! the soups were shared out, so the threads of the lab and the workers of the page give one result.
//! The page's [`Search`] hands out the batches, and can be paused and stored between any two.

mod progress;
mod searcher;
mod soups;
mod table;
mod tally;

pub use self::{
    progress::{FIRST_BATCH, Halt, Search, next_batch_size},
    searcher::{Batch, Searcher, Sighting},
    soups::{MAX_ROOT, NoCensus, Soups, is_a_root, random_root},
    tally::{Count, Methuselah, Stray, Strays, Tally},
};
