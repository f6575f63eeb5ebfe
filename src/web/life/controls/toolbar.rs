//! The row of buttons, each with its setting under it.

use kletka::life::{Action, Control, Edit, Settings, Size, Speed, battle::Battle};
use leptos::{ev::KeyboardEvent, prelude::*};

use super::{battle::Scores, figures::Figures, rules::Rules};
use crate::{
    life::{
        state::{Life, Opener, Session, Status},
        words,
    },
    text::{Phrase, Say, Text, life as t, live},
    widgets::Button,
};

/// A button that sends the game an action, and is open when the game says so.
#[component]
pub fn ActionButton(
    session: Session,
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
            why_not=move || session.why_not(control)
            press=move || session.act(action.clone())
        />
    }
}

#[component]
pub fn Toolbar(life: Life) -> impl IntoView {
    let Life { session, status, layout, opener, .. } = life;
    let toggle = move |label: Text, icon: &'static str, action: Action, is_on: fn(Settings) -> bool| {
        let control = action.control();
        let pressed = move || is_on(session.game().settings());
        view! {
            <Button
                label
                icon
                pressed
                why_not=move || session.why_not(control)
                press=move || session.act(action.clone())
            />
        }
    };
    let begin_battle = move || {
        session.edit(Edit::PutAway);
        session.act(Action::Battle { computer: None });
    };
    let leave_battle = move || {
        session.act(Action::BackToClassic);
        if session.game().can_resume_battle() {
            status.say(t::BATTLE_LEFT);
            status.propose(t::RESUME_BATTLE, move || session.act(Action::ResumeBattle));
        }
    };
    view! {
        <div class="life-toolbar">
            <NewGrid session status />
            <Random session opener />
            <ActionButton session label=t::CLEAR icon="clear" action=Action::Clear />
            <Figures session opener />
            <ActionButton session label=t::STEP icon="step" class="step" action=Action::Step />
            <Run session opener />
            {toggle(t::NEIGHBOUR, "neighbour", Action::ToggleNeighbours, |settings| settings.neighbours)}
            {toggle(t::FLASHES, "flash", Action::ToggleFlashes, |settings| settings.flashes)}
            {toggle(t::MODE, "flower", Action::ToggleMode, |settings| settings.pictures)}
            <Button
                label=t::BATTLE
                icon="swords"
                why_not=move || session.why_not(Control::Battle)
                press=begin_battle
            />
            <Show
                when=move || session.in_battle()
                fallback=move || {
                    view! {
                        <Button
                            label=t::MORE
                            icon="more"
                            class="link more"
                            expanded=move || layout.shows_panel()
                            press=move || layout.show_panel(!layout.shows_panel())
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
fn NewGrid(session: Session, status: Status) -> impl IntoView {
    let width = RwSignal::new(String::new());
    let height = RwSignal::new(String::new());
    let fault = RwSignal::new(None::<FieldFault>);
    Effect::new(move || {
        let size = session.edges().size().unwrap_or(Size::FIRST);
        width.set(size.width.to_string());
        height.set(size.height.to_string());
        fault.set(None);
    });
    let make = move || {
        // What is not a number is out of range, as 0 is.
        let number = |text: RwSignal<String>| text.read().trim().parse().unwrap_or(0);
        let size = Size::new(number(width), number(height));
        session.with_cells(move |current| {
            let refusal = current.act(Action::NewGrid(size)).err();
            let side =
                if session.game().grid_sides().contains(&size.width) { Side::Height } else { Side::Width };
            let message = |refusal| t::FIELD_FAULT.with(&[&side.label(), &words::refusal(refusal)]);
            fault.set(refusal.map(|refusal| FieldFault { side, message: message(refusal) }));
            if refusal.is_some() {
                status.clear();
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
            <Show when=move || session.in_battle()>
                <Scores session />
            </Show>
        </div>
    }
}

#[component]
fn Random(session: Session, opener: Opener) -> impl IntoView {
    let percent = move || session.game().settings().percent.to_string();
    view! {
        <div class="stack random">
            <Button
                label=t::RANDOM
                icon="dice"
                why_not=move || session.why_not(Control::Random)
                press=move || opener.fill_at_random()
            />
            <div class="under">
                <input
                    type="range"
                    min="0"
                    max="100"
                    aria-label=t::PERCENT
                    disabled=move || session.in_battle()
                    prop:value=percent
                    on:input=move |event| session.set_percent(event_target_value(&event).parse().unwrap_or(0))
                />
                <span aria-hidden="true" prop:textContent=live(move || percent() + "%")></span>
            </div>
        </div>
    }
}

#[component]
fn Run(session: Session, opener: Opener) -> impl IntoView {
    let running = Memo::new(move |_| session.game().is_running());
    let label = Signal::derive(move || match (running.get(), session.in_battle()) {
        (false, _) => t::START.get(),
        (true, false) => t::PAUSE.get(),
        (true, true) => t::PAUSE_AND_END.get(),
    });
    // The tour's card and a battle's result bring the screen's main button with them.
    let has_a_card = move || session.on_tour() || session.game().battle().is_some_and(Battle::is_over);
    let fastest = move || session.game().top_speed().0;
    let speed = Memo::new(move |_| Speed(session.game().settings().speed.0.min(fastest())));
    let rate = Memo::new(move |_| session.game().pace().generations_a_second());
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
                why_not=move || session.why_not(Control::Run)
                press=move || opener.start_or_pause()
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
                        session.set_speed(Speed(event_target_value(&event).parse().unwrap_or(0)))
                    }
                />
                <span aria-hidden="true" prop:textContent=live(short_rate)></span>
            </div>
        </div>
    }
}
