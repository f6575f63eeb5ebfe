//! The list of the enemy's ships. The game ticks off only those that have been announced as sunk.

use kletka::sea::Action;
use leptos::prelude::*;

use crate::{
    browser::sound,
    sea::{board::Hull, state::Sea, words},
    text::{Say, sea as t},
};

#[component]
pub fn Checklist(sea: Sea) -> impl IntoView {
    let ruleset = untrack(|| sea.game().ruleset());
    let entry = move |(index, &decks): (usize, &u8)| {
        let ticked = move || {
            let (game, player) = (sea.game(), sea.game().player());
            let battle = game.battle();
            battle
                .is_some_and(|battle| battle.is_ticked(player, index) || battle.log().has_sunk(player, index))
        };
        let tick = move |_| {
            sound::play(sound::TAP);
            sea.act(Action::Tick(index));
        };
        let name = move || words::ship(ruleset, index).get();
        view! {
            <button
                type="button"
                aria-pressed=move || ticked().to_string()
                aria-label=name
                title=name
                on:click=tick
            >
                <Hull decks kind=ruleset.class(index) />
            </button>
        }
    };
    view! {
        <div class="checklist" role="group" aria-label=t::CHECKLIST title=t::CHECKLIST>
            {ruleset.ships().iter().enumerate().map(entry).collect_view()}
        </div>
    }
}
