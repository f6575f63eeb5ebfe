//! The screens that come with the later download, and what stands in for them until it is there.

use leptos::prelude::*;

use super::{
    choice::{ChoiceScreen, Taken},
    earlier::EarlierList,
    ending::EndScreen,
    results::Results,
    rules::Rules,
    scenarios::Scenarios,
};
use crate::{
    browser::{keys::focus_soon, links::reload},
    necro::{art::LaterDrawings, state::Necro},
    text::{Say, live, site},
    widgets::Button,
};

#[derive(Clone, Copy)]
pub enum Piece {
    Drawings,
    Rules,
    Scenarios,
    Results,
    Earlier,
    Taken,
    Choice,
    Ending,
}

pub fn show(necro: Necro, piece: Piece) -> AnyView {
    match piece {
        Piece::Drawings => view! { <LaterDrawings /> }.into_any(),
        Piece::Rules => view! { <Rules /> }.into_any(),
        Piece::Scenarios => view! { <Scenarios necro /> }.into_any(),
        Piece::Results => view! { <Results necro /> }.into_any(),
        Piece::Earlier => view! { <EarlierList necro /> }.into_any(),
        Piece::Taken => view! { <Taken necro /> }.into_any(),
        Piece::Choice => view! { <ChoiceScreen necro /> }.into_any(),
        Piece::Ending => view! { <EndScreen necro /> }.into_any(),
    }
}

/// Shows a piece if the download is there, and does not ask for it.
#[component]
pub fn Quietly(necro: Necro, piece: Piece) -> impl IntoView {
    move || necro.later().map(|later| untrack(|| (later.show)(necro, piece))).into_any()
}

/// Asks for the download, and shows the piece when it has come.
#[component]
pub fn Fetched(necro: Necro, piece: Piece) -> impl IntoView {
    necro.ask_for_later();
    let class =
        if matches!(piece, Piece::Choice | Piece::Ending) { "necro-overlay awaited" } else { "awaited" };
    let status = live(move || {
        let has_failed = necro.has_download_failed();
        if has_failed {
            focus_soon(".awaited .main");
        }
        if has_failed { site::PART_FAILED.get() } else { site::LOADING.with(&[&site::NECRO]).get() }
    });
    let stand_in = move || {
        view! {
            <div class=class>
                <p role="status" prop:textContent=status></p>
                <div class="row" hidden=move || !necro.has_download_failed()>
                    <Button label=site::TRY_AGAIN class="main" press=move || necro.ask_for_later() />
                    <Button label=site::RELOAD_THE_PAGE press=reload />
                </div>
            </div>
        }
    };
    let is_here = Memo::new(move |_| necro.later().is_some());
    move || if is_here.get() { view! { <Quietly necro piece /> }.into_any() } else { stand_in().into_any() }
}
