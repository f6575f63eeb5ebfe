//! Turns readings of a clock into whole frames, so that the game is as fast at any timer rate.

use crate::necro::SECOND;

const FRAME_MS: f64 = 1000.0 / SECOND as f64;
/// After a longer stall the lost time is dropped, not played at once.
const MAX_CATCH_UP: u32 = 8;

#[derive(Debug, Clone, Copy, Default)]
pub struct Pace {
    /// The time up to which frames have been played.
    played_to: f64,
}

impl Pace {
    pub fn starting(now_ms: f64) -> Self {
        Self { played_to: now_ms }
    }

    pub fn frames_due(&mut self, now_ms: f64) -> u32 {
        let due = ((now_ms - self.played_to) / FRAME_MS) as u32;
        self.played_to += f64::from(due) * FRAME_MS;
        due.min(MAX_CATCH_UP)
    }

    /// How many frames the clock is ahead of the world, for drawing between steps.
    pub fn lead(self, now_ms: f64) -> f64 {
        ((now_ms - self.played_to) / FRAME_MS).clamp(0.0, 2.0)
    }
}
