//! Looking at a pattern: which part is in view, and which of its dots are lit.

mod camera;
mod raster;
mod snapshot;
mod subject;
mod thumbnail;

pub use camera::Camera;
pub use raster::{Raster, ViewArea};
pub use snapshot::ViewSnapshot;
pub(super) use subject::{reach, subject};
pub use thumbnail::Thumbnail;
