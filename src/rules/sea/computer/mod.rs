//! The computer's side: where it places, where it aims, and how well it does.

mod fitting;
mod habit;
mod level;
mod odds;
pub mod trials;

pub(super) use fitting::{Count, Counted, FittingFleets};
pub use habit::Habit;
pub use level::Level;
pub(super) use level::best;
use odds::Belief;
pub use odds::Odds;
