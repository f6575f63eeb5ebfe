//! Each browser facility, wrapped once. Whatever takes a resource gives it back when its component goes.

pub mod canvas;
pub mod clipboard;
pub mod clock;
pub mod css;
pub mod files;
pub mod fullscreen;
mod input;
pub mod jobs;
pub mod links;
pub mod secret;
pub mod sharing;
pub mod socket;
pub mod sound;
pub mod storage;
pub mod task;
pub mod title;
mod worker;

pub use input::{gamepad, keys, presses, use_touch};

/// A finger that has moved less than this is still a tap.
pub const TAP_PIXELS: f64 = 8.0;
