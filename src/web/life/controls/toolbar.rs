//! The row of buttons, each with its setting under it.

use kletka::life::{Action, Control, Settings, Size, Speed};
use leptos::{ev::KeyboardEvent, prelude::*};

use super::{battle::Scores, figures::Figures, rules::Rules};
use crate::{
    browser::effect,
    life::{state::Life, words},
    text::{Phrase, Say, Text, life as t},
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
    view! { <Button label icon class why_not=move || life.why_not(control) press=move || life.act(action.clone()) /> }
}

#[component]
pub fn Toolbar(life: Life) -> impl IntoView {
    let toggle = move |label: Text, icon: &'static str, action: Action, is_on: fn(Settings) -> bool| {
        let (control, pressed) = (action.control(), move || is_on(life.game.read().settings()));
        view! { <Button label icon pressed why_not=move || life.why_not(control) press=move || life.act(action.clone()) /> }
    };
    let begin_battle = move || {
        life.put_away();
        life.act(Action::Battle { computer: None });
    };
    view! {
        <div class="life-toolbar">
            <NewGrid life />
            <Random life />
            <ActionButton life label=t::CLEAR icon="clear" action=Action::Clear />
            <Figures life />
            <ActionButton life label=t::STEP icon="step" action=Action::Step />
            <Run life />
            {toggle(t::NEIGHBOUR, "neighbour", Action::ToggleNeighbours, |settings| settings.neighbours)}
            {toggle(t::FLASHES, "flash", Action::ToggleFlashes, |settings| settings.flashes)}
            {toggle(t::MODE, "flower", Action::ToggleMode, |settings| settings.pictures)}
            <Button label=t::BATTLE icon="swords" why_not=move || life.why_not(Control::Battle) press=begin_battle />
            <Show
                when=move || life.in_battle.get()
                fallback=move || view! {
                    <Button label=t::MORE icon="more" class="link" expanded=move || life.panel_open.get() press=move || life.panel_open.update(|open| *open ^= true) />
                }
            >
                <Button label=t::BACK_TO_CLASSIC icon="undo" class="link" press=move || life.act(Action::BackToClassic) />
            </Show>
            <Rules />
        </div>
    }
}

#[component]
fn NewGrid(life: Life) -> impl IntoView {
    let (sides, fault) = (
        [RwSignal::new(String::new()), RwSignal::new(String::new())],
        RwSignal::new(None::<(usize, Phrase)>),
    );
    effect(move || {
        let Size { width, height } = life.edges.get().size().unwrap_or(Size::FIRST);
        sides.iter().zip([width, height]).for_each(|(field, side)| field.set(side.to_string()));
        fault.set(None);
    });
    let make = move || {
        // What is not a number is out of range, as 0 is.
        let [width, height] = sides.map(|side| side.read().trim().parse().unwrap_or(0));
        let refusal = life.try_act(Action::NewGrid(Size::new(width, height))).err();
        let index = usize::from(life.game.read().grid_sides().contains(&width));
        fault.set(refusal.map(|refusal| {
            (index, t::FIELD_FAULT.with(&[&[t::WIDTH, t::HEIGHT][index], &words::refusal(refusal)]))
        }));
        life.say(Phrase::default());
    };
    let field = move |index: usize, label: Text| {
        let invalid = move || fault.read().as_ref().is_some_and(|fault| fault.0 == index).then_some("true");
        view! {
            <input
                inputmode="numeric"
                aria-label=label
                aria-invalid=invalid
                aria-describedby="grid-fault"
                prop:value=sides[index]
                on:input=move |event| {
                    sides[index].set(event_target_value(&event));
                    fault.set(None);
                }
                on:keydown=move |event: KeyboardEvent| if event.key() == "Enter" { make() }
            />
        }
    };
    view! {
        <div class="stack new-grid">
            <Button label=t::NEW_GRID icon="grid" press=make />
            <div class="under">{field(0, t::WIDTH)} <span aria-hidden="true">"×"</span> {field(1, t::HEIGHT)}</div>
            <p id="grid-fault" class="field-fault" role="alert">{move || fault.read().as_ref().map(|fault| fault.1.get())}</p>
            <Show when=move || life.in_battle.get()>
                <Scores life />
            </Show>
        </div>
    }
}

#[component]
fn Random(life: Life) -> impl IntoView {
    let percent = move || life.game.read().settings().percent.to_string();
    let fill = move || life.act(Action::Random { view: life.camera.get_untracked().view() });
    view! {
        <div class="stack random">
            <Button label=t::RANDOM icon="dice" why_not=move || life.why_not(Control::Random) press=fill />
            <div class="under">
                <input
                    type="range"
                    min="0"
                    max="100"
                    aria-label=t::PERCENT
                    disabled=life.in_battle
                    prop:value=percent
                    on:input=move |event| life.game.write().set_percent(event_target_value(&event).parse().unwrap_or(0))
                />
                <span aria-hidden="true">{percent} "%"</span>
            </div>
        </div>
    }
}

#[component]
fn Run(life: Life) -> impl IntoView {
    let running = Memo::new(move |_| life.game.read().is_running());
    let label = Signal::derive(move || match (running.get(), life.in_battle.get()) {
        (false, _) => t::START.get(),
        (true, false) => t::PAUSE.get(),
        (true, true) => t::PAUSE_AND_END.get(),
    });
    let fastest = move || life.game.read().top_speed().0;
    let speed = Memo::new(move |_| Speed(life.game.read().settings().speed.0.min(fastest())));
    let rate = move || speed.get().generations_a_second();
    let short_rate = move || match rate() {
        rate @ ..1000 => t::RATE.with(&[&rate]).get(),
        rate @ ..1_000_000 => t::RATE_THOUSANDS.with(&[&(rate / 1000)]).get(),
        rate => t::RATE_MILLIONS.with(&[&(rate / 1_000_000)]).get(),
    };
    view! {
        <div class="stack run">
            <Button
                label
                icon=Signal::derive(move || if running.get() { "pause" } else { "play" })
                class="main"
                why_not=move || life.why_not(Control::Run)
                press=move || life.act(Action::StartOrPause)
            />
            <div class="under">
                <input
                    type="range"
                    min="0"
                    max=move || fastest().to_string()
                    aria-label=t::SPEED
                    aria-valuetext=move || t::RATE_IN_FULL.with(&[&rate()]).get()
                    prop:value=move || speed.get().0.to_string()
                    on:input=move |event| life.game.write().set_speed(Speed(event_target_value(&event).parse().unwrap_or(0)))
                />
                <span aria-hidden="true">{short_rate}</span>
            </div>
        </div>
    }
}
