//! Timers that end with the component that made them.

use std::any::Any;

use gloo_timers::callback::{Interval, Timeout};
use leptos::prelude::*;

/// Holds one timer at a time. A gloo timer is cancelled when it is dropped.
#[derive(Clone, Copy)]
pub struct Clock(StoredValue<Option<Box<dyn Any>>, LocalStorage>);

impl Clock {
    pub fn new() -> Self {
        Self(StoredValue::new_local(None))
    }

    pub fn after(self, ms: u32, action: impl FnOnce() + 'static) {
        self.0.set_value(Some(Box::new(Timeout::new(ms, Box::new(action) as Box<dyn FnOnce()>))));
    }

    pub fn every(self, ms: u32, action: impl FnMut() + 'static) {
        self.0.set_value(Some(Box::new(Interval::new(ms, Box::new(action) as Box<dyn FnMut()>))));
    }

    pub fn stop(self) {
        self.0.set_value(None);
    }
}

/// Calls `action` at the period that `period_ms` gives, and runs no timer while it gives none.
pub fn tick_while(
    period_ms: impl Fn() -> Option<u32> + Send + Sync + 'static,
    action: impl Fn() + Copy + 'static,
) {
    let (clock, period) = (Clock::new(), Memo::new(move |_| period_ms()));
    Effect::new(move || match period.get() {
        Some(ms) => clock.every(ms, move || untrack(action)),
        None => clock.stop(),
    });
}

pub fn now_ms() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}
