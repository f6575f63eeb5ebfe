//! Looking at a pattern: which part is in view, and which of its dots are lit.

mod camera;
mod lookout;
mod raster;
mod shades;
mod subject;

pub use camera::Camera;
pub use lookout::Lookout;
pub use raster::Raster;
pub use shades::{Shade, shades};
pub(super) use subject::subject;
