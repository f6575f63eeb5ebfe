//! The tab's title.

use leptos::prelude::*;

use crate::text::{Say, Text, site};

/// What a game has to say in place of its name.
#[derive(Clone, Copy)]
struct Status(RwSignal<Option<Text>>);

/// The app calls this once. There is one effect for all routes, since a page that is being left can still run its own.
pub fn follow(page: RwSignal<Text>) {
    let status = RwSignal::new(None);
    provide_context(Status(status));
    Effect::new(move || {
        document().set_title(&site::PAGE_TITLE.with(&[&status.get().unwrap_or(page.get())]).get())
    });
}

/// Puts a text in the title while there is one, and the component lives.
pub fn show(text: impl Fn() -> Option<Text> + 'static) {
    let Some(Status(status)) = use_context() else { return };
    Effect::new(move || status.set(text()));
    on_cleanup(move || status.set(None));
}
