//! The dialog that begins a duel. It is also the question that is put before a duel under way is thrown away.

use kletka::life::{
    battle::Colour,
    duel::{Action, Exercise, Level, Opponent},
};
use leptos::prelude::*;

use super::state::DuelSession;
use crate::{
    browser::keys::focus_soon,
    text::{
        Text,
        life::{self, duel as t},
    },
    widgets::{Button, Choice, Dialog},
};

/// The computer's level, or none for a friend.
const OPPONENTS: [Option<Level>; 4] = [Some(Level::Easy), Some(Level::Medium), Some(Level::Hard), None];
const NAMES: [Text; 4] = [t::EASY, t::MEDIUM, t::HARD, t::FRIEND];

#[component]
pub fn Setup(duel: DuelSession) -> impl IntoView {
    // The browser would give the focus back to the toolbar's button, which is gone.
    let is_open = Memo::new(move |_| duel.is_setting_up.get());
    let pass_the_focus_on = |&is_open: &bool, _: Option<&bool>, _| {
        if !is_open {
            focus_soon(".duel-board");
        }
    };
    Effect::watch(move || is_open.get(), pass_the_focus_on, false);
    view! {
        <Dialog open=duel.is_setting_up title=t::NEW_DUEL class="duel-setup">
            <Choices duel />
        </Dialog>
    }
}

/// The choices start as those of the last duel.
#[component]
fn Choices(duel: DuelSession) -> impl IntoView {
    let (level, own) = match untrack(|| duel.table().duel().opponent()) {
        Opponent::Person => (None, Colour::White),
        Opponent::Computer { level, colour } => (Some(level), colour.other()),
    };
    let (level, own) = (RwSignal::new(level), RwSignal::new(own));
    let leave_for = move |action: Action| {
        duel.is_setting_up.set(false);
        duel.act(action);
    };
    let opponent = move || {
        level.get().map_or(Opponent::Person, |level| Opponent::Computer { level, colour: own.get().other() })
    };
    view! {
        <p>{t::INTRODUCTION}</p>
        <Choice
            label=t::OPPONENT
            options=&NAMES
            chosen=move || OPPONENTS.iter().position(|&option| option == level.get()).unwrap_or_default()
            choose=move |index: usize| level.set(OPPONENTS[index])
        />
        <div class:meaningless=move || level.get().is_none()>
            <Choice
                label=t::YOUR_COLOUR
                options=&[life::WHITE, life::BLACK]
                chosen=move || usize::from(own.get() == Colour::Black)
                choose=move |index: usize| own.set(Colour::BOTH[index])
            />
        </div>
        <Show when=move || duel.table().duel().is_under_way()>
            <p class="warning">{t::WOULD_BE_LOST}</p>
        </Show>
        <div class="row">
            <Button
                label=t::LEARN
                icon="pen"
                class="show-me"
                press=move || leave_for(Action::Teach(Exercise::Pass))
            />
            <Button
                label=t::BEGIN
                icon="duel"
                class="main"
                press=move || leave_for(Action::Start(opponent()))
            />
        </div>
    }
}
