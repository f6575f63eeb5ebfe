//! The ways back to the games that a load or a save has displaced.

use kletka::necro::{DisplacedBy, EarlierGame};
use leptos::prelude::*;

use crate::{
    browser::keys::focus_soon,
    necro::{state::Necro, words},
    text::{Say, live, necro as t},
    widgets::{Button, Dialog},
};

#[component]
pub fn UndoLoad(necro: Necro) -> impl IntoView {
    let press = move || {
        if let Some(earlier) = necro.to_undo(DisplacedBy::Load) {
            necro.go_back_to(earlier);
        }
    };
    view! {
        <Show when=move || necro.to_undo(DisplacedBy::Load).is_some()>
            <Button label=t::UNDO_LOAD icon="undo" press />
        </Show>
    }
}

#[component]
pub fn UndoSave(necro: Necro) -> impl IntoView {
    let press = move || {
        if let Some(earlier) = necro.to_undo(DisplacedBy::Save) {
            necro.undo_save(earlier);
            focus_soon(".necro-overlay .main");
        }
    };
    view! {
        <Show when=move || necro.to_undo(DisplacedBy::Save).is_some()>
            <Button label=t::UNDO_SAVE icon="undo" class="once" press />
        </Show>
    }
}

/// A button that lists the earlier games, if there are any.
#[component]
pub fn EarlierGamesButton(necro: Necro, #[prop(optional)] class: &'static str) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <Show when=move || necro.has_earlier_games()>
            <Button label=t::EARLIER_GAMES class=class press=move || open.set(true) />
            <Dialog open title=t::EARLIER_GAMES class="wide">
                <EarlierList necro />
            </Dialog>
        </Show>
    }
}

/// Lists the earlier games, the newest first.
#[component]
fn EarlierList(necro: Necro) -> impl IntoView {
    let list = move || {
        let games = necro.earlier().all().to_vec();
        games.into_iter().rev().map(|earlier| view! { <Listed necro earlier /> }).collect_view()
    };
    view! {
        <p class="soft">{t::ABOUT_EARLIER_GAMES}</p>
        <ol class="scenarios">{list}</ol>
    }
}

#[component]
fn Listed(necro: Necro, earlier: EarlierGame) -> impl IntoView {
    let setup = earlier.game.setup();
    let time = words::time(earlier.game.world().time());
    let stage = words::stage(&earlier.game);
    let zombies = t::ZOMBIES.with(&[&earlier.game.world().horde.len()]);
    let fate = match earlier.displaced_by {
        DisplacedBy::Load => t::DISPLACED_BY_LOAD,
        DisplacedBy::Save => t::DISPLACED_BY_SAVE,
        DisplacedBy::Undo => t::DISPLACED_BY_UNDO,
    };
    view! {
        <li>
            <button type="button" on:click=move |_| necro.go_back_to(earlier.clone())>
                <b prop:textContent=live(move || {
                    format!("{time} · {} · {}", stage.get(), zombies.get())
                })></b>
                " "
                <span prop:textContent=live(move || words::title(setup))></span>
                " "
                <small>{fate}</small>
            </button>
        </li>
    }
}
