//! The Life page.

mod board;
mod controls;
mod state;
mod words;

use leptos::prelude::*;

use self::{
    board::{BoardView, keys},
    controls::{Panel, StatusLine, Toolbar},
    state::{Life, clocks, saving, transfer},
};
use crate::text::site;

#[component]
pub fn LifePage() -> impl IntoView {
    let life = Life::new(saving::restore());
    saving::keep_saved(life);
    clocks::start(life);
    keys::listen(life);
    transfer::listen(life);
    let shows_panel = Memo::new(move |_| life.panel_open.get() && !life.in_battle.get());
    view! {
        <div class="life" class:with-panel=shows_panel class:in-battle=life.in_battle>
            <h1 class="unseen">{site::LIFE}</h1>
            <Toolbar life />
            <StatusLine life />
            <BoardView life />
            <Show when=move || shows_panel.get()>
                <Panel life />
            </Show>
        </div>
    }
}
