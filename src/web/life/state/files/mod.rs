//! Patterns that come in and go out: by file, link, drop or clipboard.

mod clipboard;
mod jobs;
mod reader;
mod writer;

pub use self::{
    clipboard::Clipboard,
    jobs::{FileJob, FileJobs, Purpose},
    reader::{Reader, has_a_link},
    writer::Writer,
};
