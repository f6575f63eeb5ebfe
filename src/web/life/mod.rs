//! The Life page.

mod board;
mod controls;
mod drawing;
mod exchange;
mod panel;
mod state;
mod words;

use kletka::life::battle::Battle;
use leptos::prelude::*;

pub use self::state::prepare;
use self::{
    board::{BoardView, keys},
    controls::{BattleResult, StatusLine, Toolbar, TourCard},
    panel::Panel,
    state::Life,
};
use crate::text::site;

const DRAWINGS: &str =
    concat!(include_str!("../../../art/life/cells.svg"), include_str!("../../../art/life/icons.svg"));

pub fn page() -> AnyView {
    view! { <LifePage /> }.into_any()
}

#[component]
fn LifePage() -> impl IntoView {
    let life = Life::new();
    let Life { session, viewport, layout, tour, .. } = life;
    keys::listen(life);
    exchange::listen(session, life.reader, life.clipboard);
    view! {
        <div
            class="life"
            class:with-panel=move || layout.shows_panel() || session.on_tour()
            class:on-tour=move || session.on_tour()
            class:in-battle=move || session.in_battle()
        >
            <h1 class="unseen">{site::LIFE}</h1>
            <Toolbar life />
            <StatusLine life />
            <BoardView session viewport layout />
            <Show when=move || layout.shows_panel()>
                <Panel life />
            </Show>
            <Show when=move || session.game().battle().is_some_and(Battle::is_over)>
                <BattleResult session />
            </Show>
            <Show when=move || session.on_tour()>
                <TourCard tour />
            </Show>
            <div class="art" aria-hidden="true" inner_html=DRAWINGS></div>
        </div>
    }
}
