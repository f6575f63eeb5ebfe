//! The versions of a game's data that the player did not keep, on the home page.

use kletka::stored::SetAside;
use leptos::prelude::*;

use super::games::Game;
use crate::{
    browser::storage,
    text::{Phrase, Say, live, site, storage as t},
    widgets::{Button, Question},
};

#[component]
pub fn SetAsideVersions() -> impl IntoView {
    let versions = RwSignal::new(storage::set_aside());
    let news = RwSignal::new(Phrase::default());
    let refresh = move || versions.set(storage::set_aside());
    storage::on_any_change(refresh);
    let doomed = StoredValue::new(None::<SetAside>);
    let is_asking = RwSignal::new(false);
    let delete = move || {
        doomed.get_value().inspect(storage::delete);
        is_asking.set(false);
        refresh();
    };
    let row = move |version: SetAside| {
        let is_of = |game: &Game| version.key().split('.').nth(1) == Some(game.path());
        let name = t::SET_ASIDE.with(&[&Game::ALL.into_iter().find(is_of).map_or(site::KLETKA, Game::name)]);
        let version = StoredValue::new(version);
        let bring_back = move || {
            let outcome = storage::bring_back(&version.get_value());
            news.set(outcome.map_or(t::NO_ROOM_TO_BRING_BACK, |()| t::BROUGHT_BACK).into());
        };
        let ask = move || {
            doomed.set_value(Some(version.get_value()));
            is_asking.set(true);
        };
        view! {
            <li class="row once">
                <span prop:textContent=live(move || name.get())></span>
                <Button label=t::BRING_BACK icon="undo" press=bring_back />
                <Button label=t::DELETE_FOR_GOOD class="link" press=ask />
            </li>
        }
    };
    view! {
        <div class="set-aside">
            <ul>{move || versions.get().into_iter().map(row).collect_view()}</ul>
            <p class="soft" aria-live="polite" prop:textContent=live(move || news.read().get())></p>
            <Question
                open=is_asking
                title=t::DELETE_THE_VERSION
                yes=t::DELETE_FOR_GOOD
                icon="clear"
                agree=delete
            />
        </div>
    }
}
