//! The computer's side: where it places, where it aims, and how well it does.

mod fitting;
mod level;
mod odds;
mod placing_style;
pub mod trials;

pub(super) use fitting::{Count, Counted, FittingFleets};
pub use level::Level;
pub(super) use level::best;
use odds::Belief;
pub use odds::Odds;
pub use placing_style::PlacingStyle;
