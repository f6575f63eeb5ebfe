//! The computer's side: where it places, where it aims, and how well it does.

mod habit;
mod level;
mod odds;
pub mod trials;

pub use habit::Habit;
pub use level::Level;
pub(super) use level::best;
pub(super) use odds::Belief;
pub use odds::Odds;
