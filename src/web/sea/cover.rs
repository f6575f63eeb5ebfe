//! What stands between two people while they place, with neither fleet on the page.

use kletka::sea::Action;
use leptos::prelude::*;

use super::{board::Doodle, leaving::Leave, state::Sea, words};
use crate::{
    browser::{clock::Clock, keys::focus_soon},
    text::{Say, sea::friends as t},
    widgets::Button,
};

/// The button takes the focus only after this, so that Enter pressed twice shows nobody's fleet.
const FOCUS_MS: u32 = 500;

#[component]
pub fn Cover(sea: Sea) -> impl IntoView {
    Clock::new().after(FOCUS_MS, || focus_soon(".cover .main"));
    let label = Signal::derive(move || {
        let game = sea.game();
        t::I_AM.with(&[&words::name(&game, game.player())]).get()
    });
    let uncover = move || {
        sea.act(Action::Uncover);
        focus_soon(".harbour-panel .main");
    };
    view! {
        <div class="cover">
            <Doodle />
            <div class="row">
                <Button label class="main" press=uncover />
                <Leave sea />
            </div>
        </div>
    }
}
