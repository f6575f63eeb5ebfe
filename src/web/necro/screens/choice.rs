//! The screen on which the fight waits for a choice.

use kletka::necro::{Action, Choice};
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::{
    build::Taken,
    cards::{DawnCard, UpgradeCard},
};
use crate::{
    browser::{
        keys::{arrow, focus_next, focus_soon, offer, position, wasd},
        presses::is_tap_among_fingers,
    },
    necro::state::Necro,
    text::{Say, Text, live, necro as t},
    widgets::Button,
};

/// The digit that stands for a choice, which is the `place`-th of those on show.
fn digit_of(choice: Choice, place: usize) -> usize {
    match choice {
        Choice::Reroll => 4,
        Choice::Skip => 5,
        _ => place + 1,
    }
}

/// One question may follow another at once, and each is a new screen.
#[component]
pub fn ChoiceScreen(necro: Necro) -> impl IntoView {
    let frame = Memo::new(move |_| necro.world(|world| world.frame));
    move || {
        frame.get();
        untrack(|| view! { <Question necro /> })
    }
}

#[component]
fn Question(necro: Necro) -> impl IntoView {
    focus_soon(".choosing");
    let choices = necro.world(|world| world.choices());
    let gate = necro.gate();
    let choose = move |choice: Choice| {
        if gate.admits() {
            necro.act(Action::Choose(choice));
        }
    };
    let numbered = choices.clone();
    let on_key = move |event: KeyboardEvent| {
        let key = position(&event);
        if let Some((right, down)) = arrow(&key).or_else(|| wasd(&key)).filter(|_| !event.repeat()) {
            focus_next(".choosing button", right + down);
        }
        // The digits go by position, since some layouts need Shift for them.
        let digit =
            key.strip_prefix("Digit").or(key.strip_prefix("Numpad")).and_then(|digit| digit.parse().ok());
        let chosen =
            numbered.iter().enumerate().find(|&(place, &choice)| Some(digit_of(choice, place)) == digit);
        offer(&event, |_, _| chosen.filter(|_| !event.repeat()).map(|(_, &choice)| choose(choice)).is_some());
    };
    let is_evolution = move |choice| {
        necro.world(
            |world| matches!(choice, Choice::Upgrade(card) if world.rules.upgrades.evolution(card).is_some()),
        )
    };
    let card = move |(place, &choice): (usize, &Choice)| {
        let face = match choice {
            Choice::Upgrade(upgrade) => view! { <UpgradeCard necro upgrade /> }.into_any(),
            Choice::Night(place) => view! { <DawnCard necro place /> }.into_any(),
            _ => return None,
        };
        Some(view! {
            <button
                type="button"
                class="upgrade"
                class:evolution=is_evolution(choice)
                on:click=move |_| choose(choice)
                on:pointerup=move |event| {
                    if is_tap_among_fingers(&event) {
                        choose(choice);
                    }
                }
            >
                {face}
                <kbd>{digit_of(choice, place).to_string()}</kbd>
            </button>
        })
    };
    let other_answer = |choice: Choice, label: Text, left: u8, icon: &'static str, key: &'static str| {
        let label = live(move || label.with(&[&left]).get());
        choices
            .contains(&choice)
            .then(|| view! { <Button label icon key class="once" press=move || choose(choice) /> })
    };
    let heading = if choices.contains(&Choice::Night(0)) { t::nights::CHOOSE } else { t::CHOOSE_UPGRADE };
    let (rerolls, skips) = necro.world(|world| (world.upgrades.rerolls, world.upgrades.skips));
    view! {
        <div
            class="necro-overlay choosing"
            class:ready=move || gate.is_open()
            tabindex="-1"
            on:keydown=on_key
        >
            <div role="alert">
                <h2>{heading}</h2>
            </div>
            <div class="offer">{choices.iter().enumerate().map(card).collect_view()}</div>
            <div class="row">
                {other_answer(Choice::Reroll, t::REROLL, rerolls, "reroll", "4")}
                {other_answer(Choice::Skip, t::SKIP, skips, "skip", "5")}
            </div>
            <Taken necro />
            <p class="plea" class:shown=move || gate.is_refusing()>
                {t::LET_GO}
            </p>
            <p class="for-gamepad">{t::PICK_BY_GAMEPAD}</p>
        </div>
    }
}
