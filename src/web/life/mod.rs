//! The Life page.

mod battle;
mod board;
mod courier;
mod drivers;
mod editing;
mod figures;
mod keys;
mod layers;
mod panel;
mod pointer;
mod rules;
mod saving;
mod scene;
mod state;
mod status;
mod toolbar;
mod transfer;
mod words;

use leptos::prelude::*;

use self::state::Life;
use crate::text::site;

#[component]
pub fn LifePage() -> impl IntoView {
    let life = Life::new(saving::restore());
    saving::keep_saved(life);
    drivers::drive(life);
    keys::listen(life);
    transfer::listen(life);
    let shows_panel = Memo::new(move |_| life.panel_open.get() && !life.in_battle.get());
    view! {
        <div class="life" class:with-panel=shows_panel class:in-battle=life.in_battle>
            <h1 class="unseen">{site::LIFE}</h1>
            <toolbar::Toolbar life />
            <status::Status life />
            <board::BoardView life />
            <Show when=move || shows_panel.get()>
                <panel::Panel life />
            </Show>
        </div>
    }
}
