//! Each browser facility, wrapped once. Whatever takes a resource gives it back when its component goes.

pub mod clock;
mod input;
pub mod jobs;
pub mod links;
mod output;
pub mod secret;
pub mod storage;
pub mod task;
mod transfer;

pub use input::{gamepad, keys, presses, use_touch};
pub use output::{canvas, css, fullscreen, sound, title};
pub use transfer::{clipboard, data, files, sharing, socket};

/// A finger that has moved less than this is still a tap.
pub const TAP_PIXELS: f64 = 8.0;
