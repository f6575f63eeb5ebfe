//! The screens of the later download.

mod editing;
mod entry;
mod files;
mod panel;
mod result;
mod rules;
mod tour;
mod world;

use kletka::life::battle::Battle;
use leptos::prelude::*;
pub use rules::rules;

use self::{panel::Panel, result::BattleResult, tour::TourCard};
use super::state::Life;

pub fn show(life: Life) -> AnyView {
    life.keep_battles();
    view! {
        <Show when=move || life.shows_panel()>
            <Panel life />
        </Show>
        <Show when=move || life.game().battle().is_some_and(Battle::is_over)>
            <BattleResult life />
        </Show>
        <Show when=move || life.on_tour()>
            <TourCard life />
        </Show>
    }
    .into_any()
}
