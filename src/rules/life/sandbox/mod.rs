//! What the classic game keeps beside its board.

pub(super) mod history;
mod period;
pub(super) mod reshape;

pub use history::{MAX_UNDO_BYTES, MAX_UNDO_STEPS};
pub use period::{PeriodDetector, Populations, Verdict, speed};
