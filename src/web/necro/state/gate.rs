//! Keeps a screen that has interrupted the fight closed, until it can be seen and the player's hands are still.

use kletka::necro::PressGuard;
use leptos::prelude::*;

use crate::browser::clock::{Clock, now_ms};

#[derive(Clone, Copy)]
pub struct Gate {
    guard: StoredValue<PressGuard>,
    clock: Clock,
    is_open: RwSignal<bool>,
    /// Whether a press has been refused since the gate closed.
    has_refused: RwSignal<bool>,
}

impl Gate {
    pub(super) fn new() -> Self {
        Self {
            guard: StoredValue::default(),
            clock: Clock::new(),
            is_open: RwSignal::new(true),
            has_refused: RwSignal::new(false),
        }
    }

    pub fn is_open(self) -> bool {
        self.is_open.get()
    }

    /// Whether the player should be asked to let go.
    pub fn is_refusing(self) -> bool {
        self.has_refused.get() && !self.is_open()
    }

    /// Notes a click, a tap or a gamepad's button that may be meant for the fight.
    pub fn note_fighting_press(self) {
        self.guard.write_value().note_fighting_press(now_ms());
        self.refuse_if_closed();
    }

    /// Says whether the screen may answer a key or a click. A refusal keeps the gate closed a little longer.
    pub fn admits(self) -> bool {
        let is_open = self.is_open.get_untracked();
        if !is_open {
            self.guard.write_value().note_early_key(now_ms());
            self.refuse_if_closed();
        }
        is_open
    }

    /// Closes the gate for a screen that stays invisible for its first `unseen_ms`.
    pub(super) fn close(self, unseen_ms: u32) {
        self.guard.write_value().note_screen(now_ms() + f64::from(unseen_ms));
        self.is_open.set(false);
        self.has_refused.set(false);
        self.wait();
    }

    pub(super) fn open(self) {
        self.clock.stop();
        self.is_open.set(true);
    }

    fn refuse_if_closed(self) {
        if !self.is_open.get_untracked() {
            self.has_refused.set(true);
            self.wait();
        }
    }

    fn wait(self) {
        let left = self.guard.get_value().time_left(now_ms());
        self.clock.after(left.ceil() as u32, move || self.is_open.set(true));
    }
}
