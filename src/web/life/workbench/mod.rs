//! The screens of the later download.

mod about;
mod catalogue;
mod editing;
mod entry;
mod files;
mod identity;
mod panel;
mod pens;
mod result;
mod rules;
mod shelf;
mod tour;
mod world;

use kletka::life::battle::Battle;
use leptos::prelude::*;
pub use pens::pen;
pub use rules::rules;

use self::{panel::Panel, result::BattleResult, tour::TourCard};
use super::state::{Errand, Inquiry, Life, seat_the_computer};

pub fn show(life: Life) -> AnyView {
    life.keep_battles();
    seat_the_computer(life);
    let inquiry = Inquiry::new(life);
    Effect::new(move || {
        for errand in life.take_errands() {
            untrack(|| match errand {
                Errand::Identify => {
                    life.show_panel(true);
                    inquiry.begin();
                }
                Errand::Read(input, destination) => life.read(input, destination, None),
            });
        }
    });
    view! {
        <Show when=move || life.shows_panel()>
            <Panel life inquiry />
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
