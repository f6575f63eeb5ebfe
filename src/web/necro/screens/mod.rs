//! What stands in place of the field or over it.

mod book;
mod build;
mod cards;
mod choice;
mod daily;
mod earlier;
mod ending;
mod feats;
mod lines;
mod list;
mod menu;
mod pause;
mod results;
mod rules;
mod scenarios;
mod sharing;
mod terms;

use leptos::prelude::*;
pub use lines::Lines;
pub use menu::Menu;
pub use sharing::IncomingLinks;

use self::{choice::ChoiceScreen, ending::EndScreen, pause::PauseScreen};
use super::state::{Necro, Screen};

#[component]
pub fn Overlay(necro: Necro) -> impl IntoView {
    move || {
        necro.scene();
        let screen = necro.screen();
        untrack(|| match screen {
            Screen::Menu | Screen::Fight => None,
            Screen::Paused => Some(view! { <PauseScreen necro /> }.into_any()),
            Screen::Choice => Some(view! { <ChoiceScreen necro /> }.into_any()),
            Screen::Ended(_) => Some(view! { <EndScreen necro /> }.into_any()),
        })
    }
}
