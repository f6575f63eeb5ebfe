//! A reader for each format, and a writer for those that are saved.

pub mod apgcode;
pub mod macrocell;
pub mod mcell;
pub mod plaintext;
pub mod rle;
