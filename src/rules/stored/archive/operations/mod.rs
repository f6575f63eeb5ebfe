//! The methods of [`super::Archive`] that await the database.

pub mod backups;
mod leftovers;
pub mod reading;
mod writing;
