//! Looking at a pattern: which part is in view, and which of its dots are lit.

mod camera;
mod film;
mod snapshot;
mod thumbnail;

pub use camera::Camera;
pub use film::Film;
pub use snapshot::ViewSnapshot;
pub use thumbnail::Thumbnail;
