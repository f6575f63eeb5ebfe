//! Patterns that come in and go out: by file, link, drop or clipboard.

mod clipboard;
mod jobs;
mod lettering;
mod reader;
mod writer;

pub use self::{
    clipboard::Clipboard,
    jobs::{FileJob, FileJobs, Purpose},
    reader::{Reader, link},
    writer::Writer,
};
