//! Pattern files: reading whatever people save or paste, and writing what Golly reads back.

mod codecs;
mod common;
mod fragment;
mod link;
mod misreading;
mod opening;
mod writing;
mod zip_archive;

pub use codecs::apgcode::read_apgcode;
pub use common::{MAX_BYTES, Pattern, Rulebook, read_runs, write_rle};
pub use fragment::{Fragment, Target};
pub use link::write_link;
pub use misreading::Misreading;
pub use opening::{Listed, Opened, Remarks, read, read_link, stem};
pub use writing::{Format, write};

pub use super::fault::{Fault, ReadError};
