//! The Life page.

mod board;
mod controls;
mod exchange;
mod later;
mod state;
mod words;
mod workbench;

use leptos::{prelude::*, wasm_split::SplitLoaderError};

use self::{
    board::{BoardView, keys},
    controls::{StatusLine, Toolbar},
    state::Life,
};
use crate::text::site;

const DRAWINGS: &str =
    concat!(include_str!("../../../art/life/cells.svg"), include_str!("../../../art/life/icons.svg"));

/// Reads what is stored, and fetches the code that may be needed to show it. The page then opens with it.
pub async fn prepare() -> Result<(), SplitLoaderError> {
    if state::restore().await { later::download().await } else { Ok(()) }
}

pub fn page() -> AnyView {
    view! { <LifePage /> }.into_any()
}

#[component]
fn LifePage() -> impl IntoView {
    let life = Life::new();
    keys::listen(life);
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
            {move || life.later().map(|later| untrack(|| (later.workbench)(life)))}
            <div class="art" aria-hidden="true" inner_html=DRAWINGS></div>
        </div>
    }
}
