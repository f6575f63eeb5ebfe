//! The battle: the boards, the score, the notes in the margin, and the buttons.

mod checklist;
mod hatching;
mod margin;
mod orders;
mod race;
mod review;
mod stamp;
mod waters;

use kletka::sea::{Opponent, Side};
use leptos::prelude::*;

use self::{
    checklist::Checklist,
    margin::{Brief, Note, Opposite, Score},
    orders::{Aftermath, Orders},
    review::Review,
    stamp::Stamp,
    waters::Waters,
};
use super::state::Sea;
use crate::browser::{clock::Clock, keys::focus_soon};

/// How long a miss stays in view before the other person's board comes to the front.
const SWAP_MS: u32 = 700;

/// What the parts of the screen share, and the game does not keep.
#[derive(Clone, Copy)]
struct Scene {
    sea: Sea,
    is_over: Memo<bool>,
    is_marking: RwSignal<bool>,
    is_reviewing: RwSignal<bool>,
    /// Pressed each time that a board is, once the battle is over.
    peek: Trigger,
    /// The owner of the board that is drawn large where there is room for only one.
    in_front: RwSignal<Side>,
}

#[component]
pub fn Fight(sea: Sea) -> impl IntoView {
    let scene = Scene {
        sea,
        is_over: Memo::new(move |_| sea.game().actor().is_none()),
        is_marking: RwSignal::new(false),
        is_reviewing: RwSignal::new(false),
        peek: Trigger::new(),
        in_front: RwSignal::new(untrack(|| sea.game().player().other())),
    };
    follow_the_turn(scene);
    let opponent = Memo::new(move |_| sea.game().opponent());
    let boards = move || {
        let left = match opponent.get() {
            Opponent::Challenge => view! { <Brief sea /> }.into_any(),
            _ => view! { <Waters scene owner=Side::First /> }.into_any(),
        };
        view! {
            <Score sea />
            {left}
            <Waters scene owner=Side::Second />
            <Opposite sea opponent=opponent.get() />
            <Checklist sea />
            <div class="sea-actions row">
                <Show when=move || scene.is_over.get() fallback=move || view! { <Orders scene /> }>
                    <Aftermath scene />
                </Show>
            </div>
            <Note sea />
            <Show when=move || scene.is_over.get()>
                <Stamp scene />
            </Show>
        }
    };
    view! {
        <Show when=move || scene.is_reviewing.get() && scene.is_over.get() fallback=boards>
            <Review sea is_open=scene.is_reviewing />
        </Show>
    }
}

/// Gives the front, and the keyboard, to the board that is to be shot at from this device.
fn follow_the_turn(Scene { sea, in_front, is_marking, is_over, .. }: Scene) {
    let target = Memo::new(move |_| sea.game().player().other());
    let clock = Clock::new();
    Effect::new(move || {
        let target = target.get();
        if is_over.get() || target == in_front.get_untracked() {
            return clock.stop();
        }
        is_marking.set(false);
        clock.after(SWAP_MS, move || {
            in_front.set(target);
            focus_soon(".board:not(.minor) .grid");
        });
    });
}
