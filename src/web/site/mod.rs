//! What surrounds the games: routes, the header, the home page and notices.

mod backup;
mod backup_files;
mod downloads;
mod embed;
mod game_route;
mod games;
mod header;
mod home;
mod notices;
mod preferences;
mod set_aside;

use leptos::prelude::*;
use leptos_router::{
    components::{FlatRoutes, Route, Router},
    path,
};

pub use self::embed::Embed;
use self::{game_route::GameRoute, games::Game};
use crate::{
    browser::{links, presses, sound, storage, title},
    text::{Lang, Text, site as t},
};

#[component]
pub fn App() -> impl IntoView {
    presses::guard();
    links::tidy_address();
    links::follow_clicks();
    storage::listen();
    let preferences = preferences::use_preferences();
    let title = RwSignal::new(t::MOTTO);
    title::follow(title);
    let page = move |name: Text, content: &dyn Fn() -> AnyView| {
        title.set(name);
        Lang::forget_readers();
        on_cleanup(sound::hush);
        content()
    };
    let game = move |game: Game| move || page(game.name(), &|| view! { <GameRoute game /> }.into_any());
    view! {
        <Router base=links::base()>
            <header::Header preferences />
            <main>
                <FlatRoutes fallback=move || page(t::NOT_FOUND, &|| home::NotFound().into_any())>
                    <Route path=path!("") view=move || page(t::MOTTO, &|| home::Home().into_any()) />
                    <Route path=path!("life") view=game(Game::Life) />
                    <Route path=path!("necro") view=game(Game::Necro) />
                    <Route path=path!("sea") view=game(Game::Sea) />
                </FlatRoutes>
            </main>
            <notices::Notices />
        </Router>
    }
}
