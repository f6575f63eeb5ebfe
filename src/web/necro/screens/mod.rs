//! What stands in place of the field or over it.

mod choice;
mod earlier;
mod ending;
mod lines;
mod menu;
mod pause;
mod pieces;
mod results;
mod rules;
mod scenarios;

use leptos::prelude::*;
pub use lines::Lines;
pub use menu::Menu;
pub use pieces::{Piece, Quietly, show};

use self::{pause::PauseScreen, pieces::Fetched};
use super::state::{Necro, Screen};

#[component]
pub fn Overlay(necro: Necro) -> impl IntoView {
    move || {
        necro.scene();
        let screen = necro.screen();
        untrack(|| match screen {
            Screen::Menu | Screen::Fight => None,
            Screen::Paused => Some(view! { <PauseScreen necro /> }.into_any()),
            Screen::Choice => Some(view! { <Fetched necro piece=Piece::Choice /> }.into_any()),
            Screen::Ended(_) => Some(view! { <Fetched necro piece=Piece::Ending /> }.into_any()),
        })
    }
}
