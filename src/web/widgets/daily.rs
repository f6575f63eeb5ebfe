//! The line that every daily game has.

use kletka::daily::Streak;
use leptos::prelude::*;

use crate::{
    browser::clock,
    text::{Say, live, site as t},
};

/// The time is that at which the line appears, since an idle page runs no timer.
#[component]
pub fn DailyLine(streak: Streak) -> impl IntoView {
    let (hours, minutes) = clock::until_tomorrow();
    let length = streak.length(clock::today());
    let line = move || {
        format!("{} {}", t::STREAK.with(&[&length]).get(), t::NEXT_DAILY.with(&[&hours, &minutes]).get())
    };
    view! { <p data-testid="streak" prop:textContent=live(line)></p> }
}
