//! Timers that end with the component that made them.

use std::rc::Rc;

use gloo_timers::callback::{Interval, Timeout};
use kletka::daily::Day;
use leptos::prelude::*;

/// Holds one timer at a time. A gloo timer is cancelled when it is dropped.
#[derive(Clone, Copy)]
pub struct Clock(StoredValue<Option<Timeout>, LocalStorage>);

impl Clock {
    pub fn new() -> Self {
        Self(StoredValue::new_local(None))
    }

    pub fn after(self, ms: u32, action: impl FnOnce() + 'static) {
        self.0.set_value(Some(Timeout::new(ms, action)));
    }

    pub fn stop(self) {
        self.0.set_value(None);
    }
}

/// Calls `action` at the period that `period_ms` gives, and runs no timer while it gives none.
pub fn tick_while(period_ms: impl Fn() -> Option<u32> + Send + Sync + 'static, action: impl Fn() + 'static) {
    let timer = StoredValue::new_local(None);
    let period = Memo::new(move |_| period_ms());
    let action = Rc::new(action);
    Effect::new(move || {
        let action = action.clone();
        timer.set_value(period.get().map(|ms| Interval::new(ms, move || untrack(&*action))));
    });
}

/// Repeats a short `step` of some long work for as long as `has_work` holds, in stints that keep the page responsive.
pub fn work_while(has_work: impl Fn() -> bool + Copy + Send + Sync + 'static, step: impl Fn() + 'static) {
    const STINT_MS: f64 = 15.0;
    // A stint also ends after this many steps, since a browser's clock can be coarse or stand still.
    const MOST_STEPS: usize = 200;
    let stint = move || {
        let until = now_ms() + STINT_MS;
        (0..MOST_STEPS).take_while(|_| has_work() && now_ms() < until).for_each(|_| step());
    };
    tick_while(move || has_work().then_some(4), stint);
}

pub fn now_ms() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// The day in UTC, which is the same all over the world.
pub fn today() -> Day {
    let now = js_sys::Date::new_0();
    Day { year: now.get_utc_full_year(), month: now.get_utc_month() + 1, day: now.get_utc_date() }
}

/// The hours and minutes until the next day begins.
pub fn until_tomorrow() -> (u32, u32) {
    let now = js_sys::Date::new_0();
    let minutes = (24 - now.get_utc_hours()) * 60 - now.get_utc_minutes();
    (minutes / 60, minutes % 60)
}
