//! The Battleship page.

mod board;
mod fight;
mod harbour;
mod settings;
mod state;
mod words;

use kletka::sea::{Action, Stage};
use leptos::prelude::*;

use self::state::Sea;
use crate::{
    browser::{clock::Clock, keys::focus_soon},
    text::{Say, live, sea as t, site},
    widgets::Button,
};

/// The cover's button takes the focus only after this, so that Enter pressed twice shows nobody's fleet.
const COVER_MS: u32 = 500;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Screen {
    Cover,
    Placing,
    Fighting,
}

#[component]
pub fn SeaPage() -> impl IntoView {
    let sea = Sea::new();
    let screen = Memo::new(move |_| match sea.game() {
        game if game.viewer().is_none() => Screen::Cover,
        game if matches!(game.stage(), Stage::Fighting(_)) => Screen::Fighting,
        _ => Screen::Placing,
    });
    view! {
        <div class="sea" class:fighting=move || screen.get() == Screen::Fighting>
            <div class="paper"></div>
            <h1 class="unseen">{site::SEA}</h1>
            <p
                class="sea-top"
                data-testid="headline"
                role="status"
                prop:textContent=live(move || words::headline(&sea.game()).get())
            ></p>
            {move || match screen.get() {
                Screen::Cover => view! { <Cover sea /> }.into_any(),
                Screen::Placing => view! { <harbour::Harbour sea /> }.into_any(),
                Screen::Fighting => view! { <fight::Fight sea /> }.into_any(),
            }}
            <p
                class="sea-bottom"
                data-testid="message"
                role="status"
                prop:textContent=live(move || words::report(sea).get())
            ></p>
            <div class="sea-extras">
                <settings::Settings sea />
                <settings::Rules />
            </div>
        </div>
    }
}

/// Stands between two people, with neither fleet on the page.
#[component]
fn Cover(sea: Sea) -> impl IntoView {
    Clock::new().after(COVER_MS, || focus_soon(".cover .main"));
    let label = Signal::derive(move || {
        let game = sea.game();
        game.actor().map(|side| t::I_AM.with(&[&words::name(&game, side)]).get()).unwrap_or_default()
    });
    let uncover = move || {
        sea.act(Action::Uncover);
        focus_soon(".enemy .grid, .harbour-panel .main");
    };
    view! {
        <div class="cover">
            <svg viewBox="0 0 300 200" aria-hidden="true">
                <use href="#warship" />
            </svg>
            <Button label class="main" press=uncover />
        </div>
    }
}
