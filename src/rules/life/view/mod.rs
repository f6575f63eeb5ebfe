//! Looking at a pattern: which part is in view, and which of its dots are lit.

mod camera;
mod raster;

pub use camera::Camera;
pub use raster::Raster;
