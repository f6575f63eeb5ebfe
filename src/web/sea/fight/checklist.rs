//! The list of the enemy's ships. The ticks are the player's own notes: the game ticks nothing off.

use kletka::sea::Action;
use leptos::prelude::*;

use crate::{
    browser::sound,
    sea::{board::Hull, state::Sea},
    text::{Say, sea as t},
};

#[component]
pub fn Checklist(sea: Sea) -> impl IntoView {
    let ships = untrack(|| sea.game().ruleset().ships());
    let entry = move |(index, decks): (usize, u8)| {
        let ticked = move || {
            let game = sea.game();
            game.battle().is_some_and(|battle| battle.is_ticked(game.player(), index)).to_string()
        };
        let tick = move |_| {
            sound::play(sound::TAP);
            sea.act(Action::Tick(index));
        };
        view! {
            <button
                type="button"
                aria-pressed=ticked
                aria-label=move || t::SHIP.with(&[&decks]).get()
                on:click=tick
            >
                <Hull decks />
            </button>
        }
    };
    view! {
        <div class="checklist" role="group" aria-label=t::CHECKLIST title=t::CHECKLIST>
            {ships.iter().copied().enumerate().map(entry).collect_view()}
        </div>
    }
}
