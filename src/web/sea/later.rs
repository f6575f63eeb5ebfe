//! What a first visit does not need for its first move. It is two downloads, each fetched when it is used.

use leptos::{
    prelude::*,
    wasm_split::{SplitLoaderError, wasm_split},
};

use super::{
    far::{self, Relay},
    fight,
    state::Sea,
};
use crate::browser::{clock::Clock, task::Tasks};

const RETRY_MS: u32 = 3000;

/// The only ways into the MQTT codec, the cryptography and the QR code.
#[derive(Clone, Copy)]
pub struct Online {
    pub connect: fn(Sea, Relay),
    pub qr_code: fn(&str) -> AnyView,
}

/// The only way into the review. The signal says whether it is open.
pub type Review = fn(Sea, RwSignal<bool>) -> AnyView;

#[derive(Clone, Copy)]
pub enum Download<T> {
    Coming,
    Failed,
    Done(T),
}

/// After a failure it tries again, for as long as the component lives.
pub fn fetch<T: Send + Sync + 'static>(
    download: impl AsyncFn() -> Result<T, SplitLoaderError> + Copy + 'static,
) -> RwSignal<Download<T>> {
    let state = RwSignal::new(Download::Coming);
    attempt(download, state, Tasks::new(), Clock::new());
    state
}

fn attempt<T: Send + Sync + 'static>(
    download: impl AsyncFn() -> Result<T, SplitLoaderError> + Copy + 'static,
    state: RwSignal<Download<T>>,
    tasks: Tasks,
    clock: Clock,
) {
    tasks.spawn(async move {
        let outcome = download().await;
        if outcome.is_err() {
            clock.after(RETRY_MS, move || attempt(download, state, tasks, clock));
        }
        state.set(outcome.map_or(Download::Failed, Download::Done));
    });
}

/// Tells the build that the page is always there first, so that a later download does not repeat the page's code.
fn follow_the_page() {
    std::hint::black_box(super::page as fn() -> AnyView);
}

// The attribute makes each of these `async`.
#[wasm_split(sea_online, wasm_split_path = leptos::wasm_split, fallible)]
pub fn online() -> Result<Online, SplitLoaderError> {
    follow_the_page();
    Ok(Online { connect: far::connection::keep, qr_code: far::qr_code::draw })
}

#[wasm_split(sea_review, wasm_split_path = leptos::wasm_split, fallible)]
pub fn review() -> Result<Review, SplitLoaderError> {
    follow_the_page();
    Ok(fight::review::show)
}
