//! The slim header of every page.

use leptos::prelude::*;
use leptos_router::hooks::use_location;

use super::{games::Game, preferences::Preferences};
use crate::{
    browser::links::href,
    text::{Lang, Say, site as t},
    widgets::{Button, Icon},
};

#[component]
pub fn Header(preferences: Preferences) -> impl IntoView {
    let path = use_location().pathname;
    let link = move |game: Game| {
        let current = move || (path.read().trim_end_matches('/') == href(game.path())).then_some("page");
        view! {
            <a href=href(game.path()) aria-current=current>
                <Icon name=game.path() />
                <span class="label">{game.name()}</span>
            </a>
        }
    };
    let other = || Lang::current().next();
    view! {
        <header class="top">
            <a class="brand" href=href("")>
                <Icon name="logo" />
                <span class="label">{t::KLETKA}</span>
            </a>
            <nav aria-label=t::GAMES>{Game::ALL.map(link).collect_view()}</nav>
            <button
                type="button"
                class="button link language"
                lang=move || other().code()
                aria-label=move || format!("{}, {}", other().code(), t::LANGUAGE_NAME.say(other()))
                on:click=move |_| preferences.next_language()
            >
                {move || other().code()}
            </button>
            <Button
                label=t::DARK_THEME
                icon=Signal::derive(move || if preferences.is_dark() { "moon" } else { "sun" })
                class="bare link"
                pressed=move || preferences.is_dark()
                press=move || preferences.toggle_theme()
            />
            <Button
                label=t::SOUND
                icon=Signal::derive(move || if preferences.is_muted() { "mute" } else { "sound" })
                class="bare link"
                pressed=move || !preferences.is_muted()
                press=move || preferences.toggle_sound()
            />
        </header>
    }
}
