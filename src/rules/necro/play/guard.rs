//! Keeps the presses that were meant for the fight off a screen that interrupts it. Times are in milliseconds.

/// A new screen takes no press for this long, since the player has yet to notice it.
const NOTICE_MS: f64 = 600.0;
/// Presses that follow one another sooner than this are still meant for the fight.
const STILLNESS_MS: f64 = 1100.0;

/// Says when a screen may take its first press.
#[derive(Debug, Clone, Copy, Default)]
pub struct PressGuard {
    opens_at: f64,
}

impl PressGuard {
    /// A click, a tap or a gamepad's button, in the fight or on a screen that is not open yet.
    pub fn note_fighting_press(&mut self, now: f64) {
        self.wait_until(now + STILLNESS_MS);
    }

    /// A key that plays no part in the fight has come too early.
    pub fn note_early_key(&mut self, now: f64) {
        self.wait_until(now + NOTICE_MS);
    }

    /// A screen has come, and can be seen from the given time on.
    pub fn note_screen(&mut self, visible_at: f64) {
        self.wait_until(visible_at + NOTICE_MS);
    }

    /// How long the screen stays closed, if no further press comes.
    pub fn time_left(self, now: f64) -> f64 {
        (self.opens_at - now).max(0.0)
    }

    fn wait_until(&mut self, time: f64) {
        self.opens_at = self.opens_at.max(time);
    }
}
