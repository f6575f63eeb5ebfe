//! The row of buttons, each with its setting under it.

use kletka::life::{
    Action, Control, Edit, MAX_GENERATION, Settings, Speed, Tool, battle::Battle, read_count,
};
use leptos::{ev::KeyboardEvent, prelude::*};

use super::{figures::Figures, new_grid::NewGrid, rules::Rules, sharing::Share};
use crate::{
    life::{
        duel::{DuelButton, DuelSession},
        state::{Life, Opener, Session},
    },
    text::{Say, Text, life as t, live},
    widgets::{Button, FileButton},
};

const TOOLS: [(Tool, Text, &str); 4] = [
    (Tool::Draw, t::DRAW, "pen"),
    (Tool::Select, t::SELECT, "select"),
    (Tool::Pan, t::PAN, "hand"),
    (Tool::Label, t::labels::LABEL, "label"),
];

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
pub fn Toolbar(life: Life, duel: DuelSession) -> impl IntoView {
    let Life { session, status, library, layout, opener, reader, writer, .. } = life;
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
    let outside_a_battle = move || {
        view! {
            <FileButton label=t::OPEN multiple=true open=move |files| reader.open_files(files) />
            <Share session writer />
            <Button
                label=t::MORE
                icon="more"
                class="link more"
                expanded=move || layout.shows_panel()
                press=move || layout.show_panel(!layout.shows_panel())
            />
        }
    };
    view! {
        <div class="life-toolbar">
            <NewGrid session status />
            <Random session opener />
            <div class="block">
                <ActionButton session label=t::CLEAR icon="clear" action=Action::Clear />
                <Figures session library opener />
                <Tools session />
            </div>
            <Steps session />
            <Run session opener />
            <div class="block">
                {toggle(t::NEIGHBOUR, "neighbour", Action::ToggleNeighbours, |settings| settings.neighbours)}
                {toggle(t::FLASHES, "flash", Action::ToggleFlashes, |settings| settings.flashes)}
                {toggle(t::MODE, "flower", Action::ToggleMode, |settings| settings.pictures)}
                <Button
                    label=t::BATTLE
                    icon="swords"
                    why_not=move || session.why_not(Control::Battle)
                    press=begin_battle
                /> <DuelButton session duel /> <div class="links">
                    <Show when=move || session.in_battle() fallback=outside_a_battle>
                        <Button label=t::BACK_TO_CLASSIC class="link classic" press=leave_battle />
                    </Show>
                    <Rules />
                </div>
            </div>
        </div>
    }
}

#[component]
fn Tools(session: Session) -> impl IntoView {
    let tool = move |(tool, label, icon): (Tool, Text, &'static str)| {
        let pressed = move || session.editor().tool() == tool;
        let press = move || {
            if !pressed() {
                session.edit(Edit::ChooseTool(tool));
            }
        };
        view! { <Button label icon class="bare" pressed press /> }
    };
    view! {
        <div class="tools" role="group" aria-label=t::TOOL>
            {TOOLS.map(tool)}
        </div>
    }
}

/// A size that cannot be read is marked, and the last good one holds until the field is left.
#[component]
fn Steps(session: Session) -> impl IntoView {
    let step = Memo::new(move |_| session.game().step());
    let typed = RwSignal::new(None::<String>);
    let size_in = |text: &str| read_count(text).filter(|size| (1..=MAX_GENERATION).contains(size));
    let on_input = move |event| {
        let text = event_target_value(&event);
        size_in(&text).into_iter().for_each(|size| session.set_step(size));
        typed.set(Some(text));
    };
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Enter" {
            session.act(Action::Step);
        }
    };
    view! {
        <div class="stack step">
            <ActionButton session label=t::STEP_BACK icon="back" class="bare back" action=Action::StepBack />
            <ActionButton session label=t::STEP icon="step" action=Action::Step />
            <div class="under">
                <span aria-hidden="true">"×"</span>
                <input
                    inputmode="numeric"
                    maxlength="30"
                    aria-label=t::STEP_SIZE
                    title=t::STEP_SIZE
                    aria-invalid=move || {
                        typed.read().as_deref().is_some_and(|text| size_in(text).is_none()).then_some("true")
                    }
                    prop:value=move || typed.get().unwrap_or_else(|| step.get().to_string())
                    on:input=on_input
                    on:keydown=on_key
                    on:blur=move |_| _ = typed.try_set(None)
                />
            </div>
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
