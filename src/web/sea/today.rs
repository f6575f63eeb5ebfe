//! The ways into the daily games: notes on the empty board, and on any other screen a button that opens the same notes.

use kletka::{daily::Streak, sea::Action};
use leptos::prelude::*;

use super::{state::Sea, words};
use crate::{
    browser::{clock, keys::focus_soon, sound},
    text::{
        Phrase, Say, Text, live,
        sea::{daily as t, puzzle},
    },
    widgets::{Button, Dialog},
};

/// `chosen` is called before a note's game is brought up.
#[component]
pub fn DailyNotes(sea: Sea, #[prop(optional, into)] chosen: Option<Callback<()>>) -> impl IntoView {
    let note_chosen = move || chosen.into_iter().for_each(|chosen| chosen.run(()));
    let open_the_fleet = move || {
        note_chosen();
        let today = clock::today();
        sea.switch(Action::TakeUpDaily { day: today, today });
        focus_soon(".sea-actions .main, .enemy .grid");
    };
    let open_the_puzzle = move || {
        note_chosen();
        sea.puzzles.open_todays();
    };
    view! {
        <div class="daily-notes">
            <Note
                title=t::SINK_IT
                drawing="#note-fleet"
                invitation=t::INVITATION
                progress=Signal::derive(move || words::daily::progress(&sea.game(), clock::today()))
                streak=Signal::derive(move || sea.game().streak())
                press=open_the_fleet
            />
            <Note
                title=puzzle::TODAYS_PUZZLE
                drawing="#note-puzzle"
                invitation=puzzle::INVITATION
                progress=Signal::derive(move || words::puzzle::progress(&sea.puzzles.book(), clock::today()))
                streak=Signal::derive(move || sea.puzzles.book().streak())
                press=open_the_puzzle
            />
        </div>
    }
}

#[component]
fn Note(
    title: Text,
    drawing: &'static str,
    invitation: Text,
    progress: Signal<Option<Phrase>>,
    streak: Signal<Streak>,
    #[prop(into)] press: Callback<()>,
) -> impl IntoView {
    let days = move || {
        let days = streak.get().length(clock::today());
        (days > 1).then(|| t::STREAK.with(&[&days]).get())
    };
    let answer = move |_| {
        sound::play(sound::TAP);
        press.run(());
    };
    view! {
        <button type="button" class="daily-note" on:click=answer>
            <svg viewBox="0 0 120 80" aria-hidden="true">
                <use href=drawing />
            </svg>
            <b>{title}</b>
            " "
            <span
                class:untried=move || progress.read().is_none()
                prop:textContent=live(move || progress.get().unwrap_or(invitation.into()).get())
            ></span>
            " "
            <small prop:textContent=live(days)></small>
        </button>
    }
}

#[component]
pub fn DailyButton(sea: Sea) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <Button label=t::ONE_A_DAY icon="calendar" class="link bare" press=move || open.set(true) />
        <Dialog open title=t::ONE_A_DAY>
            <DailyNotes sea chosen=move || open.set(false) />
        </Dialog>
    }
}
