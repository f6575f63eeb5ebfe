//! A game's route: the progress of its download, a way to try again, and then the game.

use js_sys::Reflect;
use leptos::{ev, prelude::*, task::tick};
use leptos_router::hooks::use_location;
use leptos_use::use_event_listener;
use web_sys::CustomEvent;

use super::games::{Game, Page};
use crate::{
    browser::{clock::Clock, keys::focus_soon, links, task::Tasks},
    text::{Say, live, site as t},
    widgets::{Button, Icon, ReloadButton},
};

/// After this long without a byte, the player is offered a way out.
const STALL_MS: u32 = 10_000;

#[derive(Clone, Copy)]
enum Download {
    Pending,
    Failed,
    Done(Page),
}

#[component]
pub fn GameRoute(game: Game) -> impl IntoView {
    let download = RwSignal::new(Download::Pending);
    // The task ends with this route, so a game that arrives after the player has left is not shown.
    let tasks = Tasks::new();
    let fetch = move || {
        tasks.spawn(async move {
            // A page that was on show must be gone before the next is made.
            tick().await;
            download.set(game.download().await.map_or(Download::Failed, Download::Done));
        })
    };
    let try_again = move || {
        download.set(Download::Pending);
        fetch();
    };
    fetch();
    on_new_seed(try_again);
    move || match download.get() {
        Download::Pending => view! { <Progress game /> }.into_any(),
        Download::Failed => view! { <Failure game try_again /> }.into_any(),
        Download::Done(page) => untrack(page),
    }
}

/// The style sheet shows it only after a moment, so that a quick download does not flash.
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
fn Failure(game: Game, #[prop(into)] try_again: Callback<()>) -> impl IntoView {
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

/// A game takes its seed as it starts, and the router keeps a page whose path has not changed.
fn on_new_seed(restart: impl Fn() + 'static) {
    let search = use_location().search;
    let path = links::path();
    let mut seed = links::fixed_seed();
    Effect::new(move || {
        let latest = search.with(|_| links::fixed_seed());
        if links::path() == path && std::mem::replace(&mut seed, latest) != latest {
            restart();
        }
    });
}
