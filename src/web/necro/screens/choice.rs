//! The choice of an upgrade, and the row of those that have been taken.

use kletka::necro::{Action, Upgrade, World};
use leptos::prelude::*;
use web_sys::KeyboardEvent;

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
        let (rank, entry, build) = necro.world(|world| {
            let rank = world.upgrades.rank(upgrade);
            Some((rank, words::upgrade_in(world, upgrade, rank), world.rules.upgrades.build_of(upgrade)?))
        })?;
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

#[component]
pub fn Taken(necro: Necro) -> impl IntoView {
    let entries = |world: &World| {
        let taken = world.upgrades.taken();
        let rank = |index: usize| taken[..index].iter().filter(|&&earlier| earlier == taken[index]).count();
        (0..taken.len()).map(|index| words::upgrade_in(world, taken[index], rank(index))).collect::<Vec<_>>()
    };
    let picture = |Entry { art, name, about }| {
        let label = live(move || format!("{}. {}", name.get(), about.get()));
        view! {
            <span role="img" aria-label=label title=label>
                <Picture href=format!("#up-{art}") />
            </span>
        }
    };
    view! {
        <div class="taken" data-testid="upgrades">
            {necro.world(entries).into_iter().map(picture).collect_view()}
        </div>
    }
}
