//! The row of buttons, each with its setting under it.

use kletka::life::{Action, Control, Edit, Settings, Size, Speed, battle::Battle};
use leptos::{ev::KeyboardEvent, prelude::*};

use super::{battle::Scores, figures::Figures, rules::Rules};
use crate::{
    life::{state::Life, words},
    text::{Phrase, Say, Text, life as t, live},
    widgets::Button,
};

/// A button that sends the game an action, and is open when the game says so.
#[component]
pub fn ActionButton(
    life: Life,
    label: Text,
    icon: &'static str,
    action: Action,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let control = action.control();
    view! {
        <Button
            label
            icon
            class
            why_not=move || life.why_not(control)
            press=move || life.act(action.clone())
        />
    }
}

#[component]
pub fn Toolbar(life: Life) -> impl IntoView {
    let toggle = move |label: Text, icon: &'static str, action: Action, is_on: fn(Settings) -> bool| {
        let control = action.control();
        let pressed = move || is_on(life.game().settings());
        view! {
            <Button
                label
                icon
                pressed
                why_not=move || life.why_not(control)
                press=move || life.act(action.clone())
            />
        }
    };
    let begin_battle = move || {
        life.edit(Edit::PutAway);
        life.battle_with(None);
    };
    let leave_battle = move || {
        life.act(Action::BackToClassic);
        if life.game().can_resume_battle() {
            life.status().say(t::BATTLE_LEFT);
            life.status().propose(t::RESUME_BATTLE, |life| life.act(Action::ResumeBattle));
        }
    };
    view! {
        <div class="life-toolbar">
            <NewGrid life />
            <Random life />
            <ActionButton life label=t::CLEAR icon="clear" action=Action::Clear />
            <Figures life />
            <ActionButton life label=t::STEP icon="step" class="step" action=Action::Step />
            <Run life />
            {toggle(t::NEIGHBOUR, "neighbour", Action::ToggleNeighbours, |settings| settings.neighbours)}
            {toggle(t::FLASHES, "flash", Action::ToggleFlashes, |settings| settings.flashes)}
            {toggle(t::MODE, "flower", Action::ToggleMode, |settings| settings.pictures)}
            <Button
                label=t::BATTLE
                icon="swords"
                why_not=move || life.why_not(Control::Battle)
                press=begin_battle
            />
            <Show
                when=move || life.in_battle()
                fallback=move || {
                    view! {
                        <Button
                            label=t::MORE
                            icon="more"
                            class="link more"
                            expanded=move || life.shows_panel()
                            press=move || life.show_panel(!life.shows_panel())
                        />
                    }
                }
            >
                <Button label=t::BACK_TO_CLASSIC icon="undo" class="link classic" press=leave_battle />
            </Show>
            <Rules />
        </div>
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Width,
    Height,
}

impl Side {
    fn label(self) -> Text {
        match self {
            Self::Width => t::WIDTH,
            Self::Height => t::HEIGHT,
        }
    }
}

struct FieldFault {
    side: Side,
    message: Phrase,
}

#[component]
fn NewGrid(life: Life) -> impl IntoView {
    let width = RwSignal::new(String::new());
    let height = RwSignal::new(String::new());
    let fault = RwSignal::new(None::<FieldFault>);
    Effect::new(move || {
        let size = life.edges().size().unwrap_or(Size::FIRST);
        width.set(size.width.to_string());
        height.set(size.height.to_string());
        fault.set(None);
    });
    let make = move || {
        // What is not a number is out of range, as 0 is.
        let number = |text: RwSignal<String>| text.read().trim().parse().unwrap_or(0);
        let size = Size::new(number(width), number(height));
        life.when_whole(move || {
            let refusal = life.try_act(Action::NewGrid(size)).err();
            let side =
                if life.game().grid_sides().contains(&size.width) { Side::Height } else { Side::Width };
            let message = |refusal| t::FIELD_FAULT.with(&[&side.label(), &words::refusal(refusal)]);
            fault.set(refusal.map(|refusal| FieldFault { side, message: message(refusal) }));
            if refusal.is_some() {
                life.status().clear();
            }
        });
    };
    let field = move |side: Side, text: RwSignal<String>| {
        let invalid = move || fault.read().as_ref().is_some_and(|fault| fault.side == side).then_some("true");
        let on_input = move |event| {
            text.set(event_target_value(&event));
            fault.set(None);
        };
        let on_key = move |event: KeyboardEvent| {
            if event.key() == "Enter" {
                make();
            }
        };
        view! {
            <input
                inputmode="numeric"
                maxlength="20"
                aria-label=side.label()
                aria-invalid=invalid
                aria-describedby="grid-fault"
                prop:value=text
                on:input=on_input
                on:keydown=on_key
            />
        }
    };
    let complaint = move || fault.read().as_ref().map(|fault| fault.message.get());
    view! {
        <div class="stack new-grid">
            <Button label=t::NEW_GRID icon="grid" press=make />
            <div class="under">
                {field(Side::Width, width)} <span aria-hidden="true">"×"</span> {field(Side::Height, height)}
            </div>
            <p id="grid-fault" class="field-fault" role="alert" prop:textContent=live(complaint)></p>
            <Show when=move || life.in_battle()>
                <Scores life />
            </Show>
        </div>
    }
}

#[component]
fn Random(life: Life) -> impl IntoView {
    let percent = move || life.game().settings().percent.to_string();

    view! {
        <div class="stack random">
            <Button
                label=t::RANDOM
                icon="dice"
                why_not=move || life.why_not(Control::Random)
                press=move || life.fill_at_random()
            />
            <div class="under">
                <input
                    type="range"
                    min="0"
                    max="100"
                    aria-label=t::PERCENT
                    disabled=move || life.in_battle()
                    prop:value=percent
                    on:input=move |event| life.set_percent(event_target_value(&event).parse().unwrap_or(0))
                />
                <span aria-hidden="true" prop:textContent=live(move || percent() + "%")></span>
            </div>
        </div>
    }
}

#[component]
fn Run(life: Life) -> impl IntoView {
    let running = Memo::new(move |_| life.game().is_running());
    let label = Signal::derive(move || match (running.get(), life.in_battle()) {
        (false, _) => t::START.get(),
        (true, false) => t::PAUSE.get(),
        (true, true) => t::PAUSE_AND_END.get(),
    });
    // The tour's card and a battle's result bring the screen's main button with them.
    let has_a_card = move || life.on_tour() || life.game().battle().is_some_and(Battle::is_over);
    let fastest = move || life.game().top_speed().0;
    let speed = Memo::new(move |_| Speed(life.game().settings().speed.0.min(fastest())));
    let rate = Memo::new(move |_| life.game().pace().generations_a_second());
    let short_rate = move || match rate.get() {
        rate @ ..1000 => t::RATE.with(&[&rate]).get(),
        rate @ ..1_000_000 => t::RATE_THOUSANDS.with(&[&(rate / 1000)]).get(),
        rate => t::RATE_MILLIONS.with(&[&(rate / 1_000_000)]).get(),
    };
    view! {
        <div class="stack run">
            <Button
                label
                icon=Signal::derive(move || if running.get() { "pause" } else { "play" })
                class:main=move || !has_a_card()
                why_not=move || life.why_not(Control::Run)
                press=move || life.act(Action::StartOrPause)
            />
            <div class="under">
                <input
                    type="range"
                    min="0"
                    max=move || fastest().to_string()
                    aria-label=t::SPEED
                    aria-valuetext=move || t::RATE_IN_FULL.with(&[&rate.get()]).get()
                    prop:value=move || speed.get().0.to_string()
                    on:input=move |event| {
                        life.set_speed(Speed(event_target_value(&event).parse().unwrap_or(0)))
                    }
                />
                <span aria-hidden="true" prop:textContent=live(short_rate)></span>
            </div>
        </div>
    }
}
