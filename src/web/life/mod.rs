//! The Life page.

mod board;
mod controls;
mod exchange;
mod state;
mod words;

use leptos::prelude::*;

use self::{
    board::{BoardView, keys},
    controls::{Panel, StatusLine, Toolbar},
    state::Life,
};
use crate::text::site;

const DRAWINGS: &str = include_str!("../../../art/life/cells.svg");

#[component]
pub fn LifePage() -> impl IntoView {
    let life = Life::new();
    keys::listen(life);
    exchange::listen(life);
    let panel_open = RwSignal::new(false);
    let shows_panel = Memo::new(move |_| panel_open.get() && !life.in_battle());
    view! {
        <div class="life" class:with-panel=shows_panel class:in-battle=move || life.in_battle()>
            <h1 class="unseen">{site::LIFE}</h1>
            <Toolbar life panel_open />
            <StatusLine life />
            <BoardView life />
            <Show when=move || shows_panel.get()>
                <Panel life />
            </Show>
            <div class="art" aria-hidden="true" inner_html=DRAWINGS></div>
        </div>
    }
}
