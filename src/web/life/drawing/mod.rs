//! Cells as shapes and colours, for the board and for thumbnails.

pub mod scene;
mod thumbnail;

pub use thumbnail::{Thumbnail, ThumbnailView};
