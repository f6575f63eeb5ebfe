//! The home page, and the page for an unknown path.

use leptos::prelude::*;

use super::{backup::Backups, games::Game, set_aside::SetAsideVersions};
use crate::{browser::links::href, text::site as t};

#[component]
pub fn Home() -> impl IntoView {
    let card = |game: Game| {
        view! {
            <li>
                <a class="card" href=href(game.path())>
                    <svg viewBox="0 0 300 200" aria-hidden="true">
                        <use href=format!("#card-{}", game.path()) />
                    </svg>
                    <h2>{game.name()}</h2>
                    <p>{game.blurb()}</p>
                </a>
            </li>
        }
    };
    view! {
        <div class="home">
            <h1>{t::MOTTO}</h1>
            <ul class="cards">{Game::ALL.map(card).collect_view()}</ul>
            <p class="soft">{t::HOME_NOTE}</p>
            <Backups />
            <SetAsideVersions />
        </div>
    }
}

#[component]
pub fn NotFound() -> impl IntoView {
    view! {
        <div class="home">
            <svg class="torn" viewBox="0 0 120 120" aria-hidden="true">
                <use href="#torn-page" />
            </svg>
            <h1>{t::NOT_FOUND}</h1>
            <a class="button main" href=href("")>
                {t::GO_HOME}
            </a>
        </div>
    }
}
