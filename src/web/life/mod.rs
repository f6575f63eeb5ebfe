//! The Life page.

mod board;
mod controls;
mod exchange;

mod state;
mod words;
mod workbench;

use kletka::life::battle::Battle;
use leptos::prelude::*;

use self::{
    board::{BoardView, keys},
    controls::{StatusLine, Toolbar},
    state::{Inquiry, Life},
    workbench::{BattleResult, Panel, TourCard},
};
use crate::text::site;

const DRAWINGS: &str =
    concat!(include_str!("../../../art/life/cells.svg"), include_str!("../../../art/life/icons.svg"));

/// Reads what is stored, so that the page opens with it.
pub async fn prepare() {
    state::restore().await;
}

pub fn page() -> AnyView {
    view! { <LifePage /> }.into_any()
}

#[component]
fn LifePage() -> impl IntoView {
    let life = Life::new();
    let inquiry = Inquiry::new(life);
    keys::listen(life, inquiry);
    exchange::listen(life);
    view! {
        <div
            class="life"
            class:with-panel=move || life.shows_panel() || life.on_tour()
            class:on-tour=move || life.on_tour()
            class:in-battle=move || life.in_battle()
        >
            <h1 class="unseen">{site::LIFE}</h1>
            <Toolbar life />
            <StatusLine life />
            <BoardView life />
            <Show when=move || life.shows_panel()>
                <Panel life inquiry />
            </Show>
            <Show when=move || life.game().battle().is_some_and(Battle::is_over)>
                <BattleResult life />
            </Show>
            <Show when=move || life.on_tour()>
                <TourCard life />
            </Show>
            <div class="art" aria-hidden="true" inner_html=DRAWINGS></div>
        </div>
    }
}
