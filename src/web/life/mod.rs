//! The Life page.

mod board;
mod controls;
mod drawing;
mod duel;
mod embed;
mod exchange;
mod panel;
mod state;
mod words;

use kletka::life::battle::Battle;
use leptos::prelude::*;

pub use self::state::prepare;
use self::{
    board::{BoardView, Dock, Greeting, Notes, keys},
    controls::{BattleResult, PatternCard, StatusLine, Timeline, Toolbar, TourCard, has_words},
    duel::{DuelSession, DuelView},
    panel::{Panel, SearchDialog},
    state::Life,
};
use crate::text::{life as t, site};

const DRAWINGS: &str = concat!(
    include_str!("../../../art/life/cells.svg"),
    include_str!("../../../art/life/duel.svg"),
    include_str!("../../../art/life/icons.svg")
);

pub fn page() -> AnyView {
    view! { <LifePage /> }.into_any()
}

pub fn embed() -> AnyView {
    view! { <embed::Embed /> }.into_any()
}

#[component]
fn LifePage() -> impl IntoView {
    let duel = DuelSession::new();
    let life = Life::new(Signal::derive(move || !duel.is_open()));
    exchange::follow_links(life.reader);
    // The duel has no control for the search, whose workers would slow its computer.
    Effect::new(move || {
        if duel.is_open() && life.soup_search.is_running() {
            life.soup_search.pause();
        }
    });
    view! {
        <Show when=move || duel.is_open() fallback=move || view! { <Classic life duel /> }>
            <DuelView duel />
        </Show>
        <div class="art" aria-hidden="true" inner_html=DRAWINGS></div>
    }
}

/// The board with all its controls. Their keys and the clipboard are not heard during a duel.
#[component]
fn Classic(life: Life, duel: DuelSession) -> impl IntoView {
    let Life { session, viewport, layout, tour, reader, .. } = life;
    keys::listen(life);
    exchange::listen(session, reader, life.clipboard);
    let has_words = Memo::new(move |_| has_words(&session.caption()));
    let has_a_card = Memo::new(move |_| has_words.get() || reader.has_a_collection());
    let shows_card = Memo::new(move |_| has_a_card.get() && layout.has_room_for_a_card());
    view! {
        <div
            class="life"
            class:with-panel=move || layout.shows_panel() || session.on_tour()
            class:with-card=shows_card
            class:on-tour=move || session.on_tour()
            class:in-battle=move || session.in_battle()
        >
            <h1 class="unseen">{site::LIFE}</h1>
            <Toolbar life duel />
            <StatusLine life />
            <BoardView life label=t::BOARD>
                <Greeting session />
                <Notes life has_a_card shows_card />
                <Dock session viewport layout />
            </BoardView>
            <Timeline session />
            <Show when=move || shows_card.get()>
                <PatternCard session layout reader />
            </Show>
            <Show when=move || layout.shows_panel()>
                <Panel life />
            </Show>
            <Show when=move || session.game().battle().is_some_and(Battle::is_over)>
                <BattleResult session />
            </Show>
            <Show when=move || session.on_tour()>
                <TourCard tour />
            </Show>
            <SearchDialog search=life.soup_search library=life.library />
        </div>
    }
}
