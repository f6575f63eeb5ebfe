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
use super::state::{Errand, Inquiry, Life, Shelving, seat_the_computer};
use crate::{browser::effect, text::life::workbench as w};

pub fn show(life: Life) -> AnyView {
    life.keep_battles();
    seat_the_computer(life);
    let inquiry = Inquiry::new(life);
    let shelving = Shelving::new();
    effect(move || {
        for errand in life.take_errands() {
            untrack(|| match errand {
                Errand::Identify => {
                    life.show_panel(true);
                    inquiry.begin();
                }
                Errand::Read(input, destination) => life.read(input, destination, None),
                Errand::NoteReplaced(saved, edition) => {
                    if shelving.note_replaced(*saved).is_err() {
                        life.status().say(w::ONLY_UNDO_HAS_IT);
                        life.offer_to_bring_back(edition);
                    }
                }
            });
        }
    });
    view! {
        <Show when=move || life.shows_panel()>
            <Panel life inquiry shelving />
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
