//! Looking at a pattern: which part is in view, and which of its dots are lit.

mod camera;
mod glimpse;
mod lookout;
mod raster;
mod shades;
mod subject;
mod thumbnail;

pub use camera::Camera;
pub use glimpse::Glimpse;
pub use lookout::Lookout;
pub use raster::{Raster, Sight};
pub use shades::{Shade, shades};
pub(super) use subject::{reach, subject};
pub use thumbnail::Thumbnail;
