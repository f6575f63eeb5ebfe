//! The screens of the later download.

mod editing;
mod entry;
mod files;
mod panel;
mod rules;
mod tour;
mod world;

use leptos::prelude::*;
pub use rules::rules;

use self::{panel::Panel, tour::TourCard};
use super::state::Life;

pub fn show(life: Life) -> AnyView {
    view! {
        <Show when=move || life.shows_panel()>
            <Panel life />
        </Show>
        <Show when=move || life.on_tour()>
            <TourCard life />
        </Show>
    }
    .into_any()
}
