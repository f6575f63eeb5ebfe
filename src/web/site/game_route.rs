//! A game's route: the progress of its download, a way to try again, and then the game.

use js_sys::Reflect;
use kletka::rng::Seed;
use leptos::{ev, prelude::*};
use leptos_router::hooks::use_location;
use leptos_use::use_event_listener;
use web_sys::CustomEvent;

use super::{downloads, games::Game};
use crate::{
    browser::{clock::Clock, keys::focus_soon, links},
    text::{Say, live, site as t},
    widgets::{Button, Icon, ReloadButton},
};

/// After this long without a byte, the player is offered a way out.
const STALL_MS: u32 = 10_000;

/// The game starts anew when the seed in the address changes, since the router keeps a page whose path has not.
#[component]
pub fn GameRoute(game: Game) -> impl IntoView {
    let (search, path) = (use_location().search, links::path());
    let seed = Memo::new(move |last: Option<&Option<Seed>>| {
        search.track();
        last.copied().filter(|_| links::path() != path).unwrap_or_else(links::fixed_seed)
    });
    let attempt = Trigger::new();
    move || {
        attempt.track();
        seed.get();
        view! { <Download game try_again=move || attempt.notify() /> }
    }
}

/// The resource ends with this component, so a game that arrives after the player has left is not shown. There is no
/// `Suspense` here, since whatever the game itself loads would bring its fallback back.
#[component]
fn Download(game: Game, #[prop(into)] try_again: Callback<()>) -> impl IntoView {
    // A resource waits a tick before it starts. By then the page that was on show has gone, and has saved its game.
    let page = LocalResource::new(move || async move { downloads::page_of(game).await.ok() });
    move || match page.get() {
        None => view! { <Progress game /> }.into_any(),
        Some(None) => view! { <Failure game try_again /> }.into_any(),
        Some(Some(page)) => untrack(page),
    }
}

/// The style sheet shows the progress only after a moment, so that a quick download does not flash.
#[component]
fn Progress(game: Game) -> impl IntoView {
    let percent = RwSignal::new(None::<u8>);
    let is_stalled = RwSignal::new(false);
    let clock = Clock::new();
    let wait_for_more = move || clock.after(STALL_MS, move || is_stalled.set(true));
    wait_for_more();
    _ = use_event_listener(window(), ev::Custom::<CustomEvent>::new("download"), move |event| {
        if let Some(share) = percent_of(game, &event) {
            percent.set(Some(share));
            is_stalled.set(false);
            wait_for_more();
        }
    });
    let label = move || t::LOADING.with(&[&game.name()]).get();
    view! {
        <div class="home download pending">
            <Icon name=game.path() />
            <h1>{game.name()}</h1>
            <progress
                max="100"
                value=move || percent.get().map(|percent| percent.to_string())
                aria-label=label
            ></progress>
            <p
                class="soft"
                role="status"
                prop:textContent=live(move || {
                    if is_stalled.get() { t::DOWNLOAD_STALLED.get() } else { label() }
                })
            ></p>
            <Show when=move || is_stalled.get()>
                <ReloadButton />
            </Show>
        </div>
    }
}

/// Reads the event that `boot/download.js` sends, if it is about this game.
fn percent_of(game: Game, event: &CustomEvent) -> Option<u8> {
    let field = |name: &str| Reflect::get(&event.detail(), &name.into()).ok();
    let percent = field("percent")?.as_f64()? as u8;
    (field("game")? == game.path()).then_some(percent)
}

#[component]
fn Failure(game: Game, try_again: Callback<()>) -> impl IntoView {
    focus_soon(".download .main");
    view! {
        <div class="home download">
            <Icon name=game.path() />
            <h1>{game.name()}</h1>
            <p role="alert">{t::DOWNLOAD_FAILED}</p>
            <div class="row">
                <Button label=t::TRY_AGAIN icon="reset" class="main" press=try_again />
                <ReloadButton />
            </div>
        </div>
    }
}
