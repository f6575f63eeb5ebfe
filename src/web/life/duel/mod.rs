//! The duel, which takes the place of the classic board while it is open.

mod board;
mod controls;
mod rules;
mod scores;
mod setup;
mod state;
mod words;

use kletka::life::{
    Action, Control,
    duel::Screen,
    job::{Job, Reply},
};
use leptos::prelude::*;

pub use self::state::DuelSession;
use self::{
    board::{Board, Legend},
    controls::{Links, MoveButtons, ReplayButtons},
    scores::{DuelResult, Scores},
    setup::Setup,
};
use super::state::Session;
use crate::{
    browser::{clock::tick_while, jobs::JobSlot},
    text::{Say, life::duel as t, live},
    widgets::{Button, ReloadButton},
};

/// How long the computer's move is previewed before it is made.
const PREVIEW_MS: u32 = 800;

/// The toolbar's way into the duel. A battle closes it, as it does every button but Clear and New grid.
#[component]
pub fn DuelButton(session: Session, duel: DuelSession) -> impl IntoView {
    let press = move || {
        session.act(Action::Stop);
        duel.open();
    };
    view! {
        <Button
            label=t::DUEL
            icon="duel"
            class="to-duel"
            why_not=move || session.why_not(Control::Battle).filter(|_| session.in_battle())
            press
        />
    }
}

#[component]
pub fn DuelView(duel: DuelSession) -> impl IntoView {
    controls::listen_to_keys(duel);
    let has_failed = play_the_computers_turns(duel);
    let message = move || {
        let message = || words::message(&duel.table(), &duel.preview(), duel.refusal()).get();
        if has_failed.get() { t::COMPUTER_FAILED.get() } else { message() }
    };
    view! {
        <div class="duel" class:in-lesson=move || matches!(duel.screen(), Screen::Lesson(_))>
            <h1>{t::DUEL}</h1>
            <Scores duel />
            <div class="duel-stage">
                <div class="paper"></div>
                <Board duel />
                <Show when=move || duel.table().shows_a_result()>
                    <DuelResult duel />
                </Show>
            </div>
            <div class="duel-news">
                <p role="status" data-testid="message" prop:textContent=live(message)></p>
                <Show when=move || has_failed.get()>
                    <ReloadButton />
                </Show>
                <span
                    class="unseen"
                    aria-live="polite"
                    data-testid="report"
                    prop:textContent=live(move || words::report(&duel.table(), &duel.preview()).get())
                ></span>
            </div>
            <Show
                when=move || matches!(duel.screen(), Screen::Replay(_))
                fallback=move || view! { <MoveButtons duel /> }
            >
                <ReplayButtons duel />
            </Show>
            <Legend />
            <Links duel />
            <Setup duel />
        </div>
    }
}

/// Asks a worker for each of the computer's moves, previews it and makes it. The signal says whether the
/// worker has failed.
fn play_the_computers_turns(duel: DuelSession) -> ReadSignal<bool> {
    let (slot, (has_failed, set_failed)) = (JobSlot::new(), signal(false));
    let turn = Memo::new(move |_| duel.table().computer_turn());
    Effect::new(move || {
        set_failed.set(false);
        let Some(turn) = turn.get() else { return slot.cancel() };
        slot.start(async move {
            match slot.run(Job::ChooseMove(turn), Vec::new()).await {
                Ok((Reply::Move(chosen), _)) => duel.computer_chooses(&turn, chosen),
                _ => set_failed.set(true),
            }
        });
    });
    tick_while(
        move || duel.table().has_computer_chosen().then_some(PREVIEW_MS),
        move || duel.computer_confirms(),
    );
    has_failed
}
