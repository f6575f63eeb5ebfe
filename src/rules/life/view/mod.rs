//! Looking at a pattern: which part is in view, and which of its dots are lit.

mod camera;
mod glimpse;
mod lookout;
mod shades;
mod thumbnail;

pub use camera::Camera;
pub use glimpse::Glimpse;
pub use lookout::Lookout;
pub use shades::{Shade, shades};
pub use thumbnail::Thumbnail;
