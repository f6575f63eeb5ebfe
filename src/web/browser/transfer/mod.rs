//! The ways by which data enters and leaves the page.

pub mod clipboard;
pub mod data;
pub mod files;
pub mod sharing;
pub mod socket;
