//! The battle: the boards, the score, the notes in the margin, and the buttons.

mod battle_board;
mod buttons;
mod checklist;
mod daily;
mod panels;
mod sinking;
mod stamp;
mod state;

use kletka::sea::{Opponent, Side};
use leptos::prelude::*;

use self::{
    battle_board::BattleBoard,
    buttons::{BattleButtons, ResultButtons},
    checklist::Checklist,
    daily::{DailyBrief, DailyButtons},
    panels::{ChallengeBrief, LessonNote, OpponentPanel, Score},
    stamp::Stamp,
    state::FightState,
};
use super::{remote::ReactButton, review::Review, state::Sea};
use crate::browser::{clock::Clock, keys::focus_soon};

/// How long a miss stays in view before the other person's board comes to the front.
const SWAP_MS: u32 = 700;

#[component]
pub fn Fight(sea: Sea) -> impl IntoView {
    let fight = FightState::new(sea);
    follow_the_turn(fight);
    let opponent = Memo::new(move |_| sea.game().opponent());
    let boards = move || {
        let left = match opponent.get() {
            Opponent::Challenge => view! { <ChallengeBrief sea /> }.into_any(),
            Opponent::Daily => view! { <DailyBrief fight /> }.into_any(),
            _ => view! { <BattleBoard fight owner=Side::First /> }.into_any(),
        };
        view! {
            <Score sea />
            {left}
            <BattleBoard fight owner=Side::Second />
            <OpponentPanel sea opponent=opponent.get() />
            <Checklist sea />
            <div class="sea-actions row">
                <Show when=move || fight.is_over.get() fallback=move || view! { <BattleButtons fight /> }>
                    {if opponent.get_untracked() == Opponent::Daily {
                        view! { <DailyButtons fight /> }.into_any()
                    } else {
                        view! { <ResultButtons fight /> }.into_any()
                    }}
                </Show>
                <ReactButton sea />
            </div>
            <LessonNote sea />
            <Show when=move || fight.is_over.get()>
                <Stamp fight />
            </Show>
        }
    };
    view! {
        <Show when=move || fight.is_reviewing.get() && fight.is_over.get() fallback=boards>
            <Review sea is_open=fight.is_reviewing />
        </Show>
    }
}

/// Gives the front, and the keyboard, to the board that is to be shot at from this device.
fn follow_the_turn(FightState { sea, in_front, is_marking, is_over, .. }: FightState) {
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
