//! The computer's side: where it places, where it aims, and how well it does.

mod level;
mod odds;
mod placing_style;
pub mod trials;

pub use level::Level;
pub(super) use level::best;
pub use odds::Odds;
pub use placing_style::{PlacingStyle, Sampler};
