//! The duel's buttons and keys: those that make a move, those of the replay, and the links to everything else.

use kletka::life::duel::{Action, Exercise, Lesson, Opponent, Screen};
use leptos::prelude::*;

use super::{rules::Rules, state::DuelSession};
use crate::{
    browser::{
        clock::tick_while,
        keys::{focus_soon, on_key_down},
    },
    text::{
        Say, Text,
        life::{self, duel as t, workbench},
        site,
    },
    widgets::Button,
};

/// How long a replay that is playing shows each move.
const REPLAY_MS: u32 = 1000;

/// A button that sends the duel an action, and is open when the duel says so.
#[component]
pub fn ActionButton(
    duel: DuelSession,
    label: Text,
    icon: &'static str,
    action: Action,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    view! { <Button label icon class why_not=move || duel.why_not(action) press=move || duel.act(action) /> }
}

/// These keys work anywhere on the page. The board hears those that move its cursor.
pub fn listen_to_keys(duel: DuelSession) {
    on_key_down(move |chord, event| {
        match chord {
            "C" | "P" | "Ctrl+Z" if event.repeat() => {}
            "C" => go_ahead(duel),
            "P" => duel.act(Action::Pass),
            "Ctrl+Z" if !event.shift_key() => duel.act(Action::Undo),
            "Escape" if matches!(duel.screen(), Screen::Replay(_)) => duel.act(Action::Resume),
            "Escape" if duel.why_not(Action::ClearDraft).is_none() => duel.act(Action::ClearDraft),
            _ => return false,
        }
        true
    });
}

fn solved_exercise(duel: DuelSession) -> Option<Exercise> {
    match duel.screen() {
        Screen::Lesson(lesson @ Lesson { exercise, .. }) if lesson.is_solved() => Some(exercise),
        _ => None,
    }
}

/// Does what the main button says: confirms the move, or goes on from a solved exercise.
fn go_ahead(duel: DuelSession) {
    match solved_exercise(duel).map(Exercise::next) {
        None => duel.act(Action::Confirm),
        Some(Some(next)) => duel.act(Action::Teach(next)),
        Some(None) => duel.go_on_or_set_up(),
    }
}

#[component]
pub fn MoveButtons(duel: DuelSession) -> impl IntoView {
    let label = Signal::derive(move || match solved_exercise(duel).map(Exercise::next) {
        None => t::CONFIRM.get(),
        Some(Some(_)) => workbench::NEXT.get(),
        Some(None) => workbench::DONE.get(),
    });
    let has_undo =
        move || duel.screen() == Screen::Play && duel.table().duel().opponent() != Opponent::Person;
    view! {
        <div class="duel-actions">
            <Show when=has_undo>
                <ActionButton duel label=site::UNDO icon="undo" action=Action::Undo />
            </Show>
            <Show when=move || matches!(duel.screen(), Screen::Lesson(_))>
                <Button
                    label=workbench::LEAVE
                    icon="close"
                    class="once"
                    press=move || duel.go_on_or_set_up()
                />
            </Show>
            <Button
                label=t::PASS
                icon="step"
                class="once"
                pressed=move || duel.table().is_passing()
                why_not=move || duel.why_not(Action::Pass)
                press=move || duel.act(Action::Pass)
            />
            <Button
                label
                icon="tick"
                class="confirm once"
                class:main=move || !duel.is_setting_up.get() && !duel.table().shows_a_result()
                why_not=move || duel.why_not(Action::Confirm).filter(|_| solved_exercise(duel).is_none())
                press=move || go_ahead(duel)
            />
        </div>
    }
}

#[component]
pub fn ReplayButtons(duel: DuelSession) -> impl IntoView {
    let last = move || duel.table().duel().moves().len();
    let shown = move || usize::from(duel.preview().position.moves_made());
    let is_playing = RwSignal::new(false);
    let show = move |number: usize, plays: bool| {
        duel.act(Action::Replay(number));
        is_playing.set(plays && number < last());
    };
    let play_or_pause = move || show(if shown() == last() { 0 } else { shown() }, !is_playing.get());
    tick_while(move || is_playing.get().then_some(REPLAY_MS), move || show(shown() + 1, true));
    focus_soon(".duel-actions input");
    view! {
        <div class="duel-actions replay">
            <Button
                label=Signal::derive(move || if is_playing.get() { life::PAUSE } else { t::PLAY }.get())
                icon=Signal::derive(move || if is_playing.get() { "pause" } else { "play" })
                class="bare"
                class:main=move || !duel.is_setting_up.get()
                press=play_or_pause
            />
            <Button
                label=t::EARLIER
                icon="back"
                class="bare"
                press=move || show(shown().saturating_sub(1), false)
            />
            <input
                type="range"
                min="0"
                max=move || last().to_string()
                aria-label=t::MOVES_SHOWN
                prop:value=move || shown().to_string()
                on:input=move |event| show(event_target_value(&event).parse().unwrap_or(0), false)
            />
            <Button label=t::LATER icon="step" class="bare" press=move || show(shown() + 1, false) />
            <ActionButton duel label=site::CLOSE icon="close" class="bare" action=Action::Resume />
        </div>
    }
}

#[component]
pub fn Links(duel: DuelSession) -> impl IntoView {
    let open = move |action: Action, is_shown: fn(Screen) -> bool| {
        move || {
            if !is_shown(duel.screen()) {
                duel.act(action);
            }
        }
    };
    view! {
        <div class="duel-links">
            <Button label=t::NEW_DUEL icon="duel" class="link" press=move || duel.is_setting_up.set(true) />
            <Button
                label=t::REPLAY
                icon="reset"
                class="link"
                why_not=move || duel.why_not(Action::Replay(0))
                press=open(Action::Replay(0), |screen| matches!(screen, Screen::Replay(_)))
            />
            <Button
                label=t::LESSON
                icon="pen"
                class="link"
                press=open(Action::Teach(Exercise::Pass), |screen| matches!(screen, Screen::Lesson(_)))
            />
            <Rules />
            <Button label=life::BACK_TO_CLASSIC icon="left" class="link" press=move || duel.close() />
        </div>
    }
}
