//! Pattern files: reading whatever people save or paste, and writing what Golly reads back.

mod codecs;
mod common;
mod link;
mod misreading;
mod opening;
mod writing;
mod zip_archive;

pub use codecs::apgcode::read_apgcode;
pub use common::{
    pattern::Pattern,
    rulebook::Rulebook,
    runs::{read_runs, write_rle},
    text::MAX_BYTES,
};
pub use link::write_link;
pub use misreading::Misreading;
pub use opening::{Opened, Remarks, read, read_link};
pub use writing::{Format, write};

pub use super::fault::{Fault, ReadError};
