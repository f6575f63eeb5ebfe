//! The choice of an upgrade.

use kletka::necro::{Action, Upgrade};
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::build::Taken;
use crate::{
    browser::{
        keys::{arrow, focus_next, focus_soon, offer, position, wasd},
        presses::is_tap_among_fingers,
    },
    necro::{
        art::Picture,
        state::Necro,
        words::{self, Entry},
    },
    text::{Say, live, necro as t},
};

#[component]
pub fn ChoiceScreen(necro: Necro) -> impl IntoView {
    focus_soon(".choosing");
    let offered = necro.session().offer().to_vec();
    let gate = necro.gate();
    let choose = move |upgrade: Upgrade| {
        if gate.admits() {
            necro.act(Action::Choose(upgrade));
        }
    };
    let numbered = offered.clone();
    let on_key = move |event: KeyboardEvent| {
        let place = position(&event);
        if let Some((right, down)) = arrow(&place).or_else(|| wasd(&place)).filter(|_| !event.repeat()) {
            focus_next(".choosing button", right + down);
        }
        // The digits go by position, since some layouts need Shift for them.
        offer(&event, |_, _| {
            let digit = place
                .strip_prefix("Digit")
                .or(place.strip_prefix("Numpad"))
                .and_then(|digit| digit.parse::<usize>().ok());
            digit
                .and_then(|digit| numbered.get(digit.checked_sub(1)?))
                .filter(|_| !event.repeat())
                .map(|&upgrade| choose(upgrade))
                .is_some()
        });
    };
    let card = move |(upgrade, number): (Upgrade, u8)| {
        let (rank, entry, build, changes) = necro.world(|world| {
            let rank = world.upgrades.rank(upgrade);
            let build = world.rules.upgrades.build_of(upgrade)?;
            Some((rank, words::upgrade(world.rules, upgrade, rank + 1), build, world.changes(upgrade)))
        })?;
        let changes = changes.into_iter().map(|change| words::change(upgrade, change));
        let Entry { art, name, about } = entry;
        let build = t::BUILD.with(&[&words::build(build)]);
        Some(view! {
            <button
                type="button"
                class="upgrade"
                on:click=move |_| choose(upgrade)
                on:pointerup=move |event| {
                    if is_tap_among_fingers(&event) {
                        choose(upgrade);
                    }
                }
            >
                <Picture href=format!("#up-{art}") />
                <b>{name}</b>
                <span prop:textContent=live(move || about.get())></span>
                <span class="changes">{changes.map(|line| view! { <span>{move || line.get()}</span> }).collect_view()}</span>
                <small prop:textContent=live(move || {
                    if rank == 0 { build.get() } else { t::RANK.with(&[&build, &(rank + 1)]).get() }
                })></small>
                <kbd>{number.to_string()}</kbd>
            </button>
        })
    };
    view! {
        <div
            class="necro-overlay choosing"
            class:ready=move || gate.is_open()
            tabindex="-1"
            on:keydown=on_key
        >
            <div role="alert">
                <h2>{t::CHOOSE_UPGRADE}</h2>
            </div>
            <div class="offer">{offered.into_iter().zip(1..).map(card).collect_view()}</div>
            <Taken necro />
            <p class="plea" class:shown=move || gate.is_refusing()>
                {t::LET_GO}
            </p>
            <p class="for-gamepad">{t::PICK_BY_GAMEPAD}</p>
        </div>
    }
}
