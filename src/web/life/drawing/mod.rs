//! Cells as shapes and colours, for the board and for thumbnails.

mod moving_picture;
pub mod scene;
mod thumbnail;

pub use moving_picture::MovingPicture;
pub use thumbnail::{Thumbnail, ThumbnailView};
