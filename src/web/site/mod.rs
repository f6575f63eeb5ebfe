//! What surrounds the games: routes, the header, the home page and notices.

mod header;
mod home;
mod notices;
mod preferences;

use leptos::prelude::*;
use leptos_router::{
    components::{FlatRoutes, Route, Router},
    path,
};

use crate::{
    browser::{effect, files, links, sound},
    life::LifePage,
    necro::NecroPage,
    sea::SeaPage,
    text::{Lang, Say, Text, site as t},
};

struct Game {
    path: &'static str,
    name: Text,
    blurb: Text,
}

const GAMES: [Game; 3] = [
    Game { path: "life", name: t::LIFE, blurb: t::LIFE_BLURB },
    Game { path: "necro", name: t::NECRO, blurb: t::NECRO_BLURB },
    Game { path: "sea", name: t::SEA, blurb: t::SEA_BLURB },
];

#[component]
pub fn App() -> impl IntoView {
    let preferences = preferences::use_preferences();
    // One effect for all routes, since a page that is being left can still run its own.
    let title = RwSignal::new(t::MOTTO);
    effect(move || document().set_title(&t::PAGE_TITLE.with(&[&title.get()]).get()));
    let page = move |name: Text, content: fn() -> AnyView| {
        title.set(name);
        Lang::forget_readers();
        on_cleanup(sound::hush);
        on_cleanup(files::abandon);
        content()
    };
    view! {
        <Router base=links::base()>
            <header::Header preferences />
            <main>
                <FlatRoutes fallback=move || page(t::NOT_FOUND, || home::NotFound().into_any())>
                    <Route path=path!("") view=move || page(t::MOTTO, || home::Home().into_any()) />
                    <Route path=path!("life") view=move || page(t::LIFE, || LifePage().into_any()) />
                    <Route path=path!("necro") view=move || page(t::NECRO, || NecroPage().into_any()) />
                    <Route path=path!("sea") view=move || page(t::SEA, || SeaPage().into_any()) />
                </FlatRoutes>
                <notices::Notices />
            </main>
        </Router>
    }
}
