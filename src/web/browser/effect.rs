//! Effects, behind one concrete type. Leptos makes a new task type for each closure, and that adds up in the download.

use leptos::prelude::*;

/// Runs `work` after the page is drawn, and again whenever a signal that it read changes. What it returns is dropped.
pub fn effect<T>(mut work: impl FnMut() -> T + 'static) {
    fn start(mut work: Box<dyn FnMut()>) {
        Effect::new(move |_: Option<()>| work());
    }
    start(Box::new(move || _ = work()));
}
