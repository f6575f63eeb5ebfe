//! The choice of the state to draw, under a rule that has more than two.

use kletka::life::{Edit, Rule, Tool};
use leptos::prelude::*;

use crate::{
    life::{drawing::scene, state::Session},
    text::{
        Say, Text,
        life::{ALIVE, families as t},
        live,
    },
};

const WIREWORLD: [Text; 3] = [t::HEAD, t::TAIL, t::WIRE];

/// The name of a state of History or Super.
fn mark(state: u8) -> Text {
    match state {
        1 => ALIVE,
        2 => t::WAS_ALIVE,
        3 => t::MARKED_ALIVE,
        4 => t::MARKED_DEAD,
        5 => t::FIRST_ALIVE,
        6 => t::WALL,
        7 => t::SECOND_MARK_ALIVE,
        8 => t::SECOND_MARK_DEAD,
        9 => t::WITH_BLUE_TRAIL,
        10 => t::BLUE_TRAIL,
        11 => t::WITH_TEAL_TRAIL,
        12 => t::TEAL_TRAIL,
        14 => t::FADING_LABEL,
        16 => t::LABEL_TO_FADE,
        18 | 20 | 22 => t::CYCLING_LABEL,
        24 => t::LABEL_TO_CYCLE,
        _ => t::WITHOUT_TRAIL,
    }
}

/// A state's number, and its name if it has one.
fn label(rule: &Rule, state: u8) -> String {
    let from = |names: &[Text]| names.get(usize::from(state) - 1).map(|&name| name.get());
    let name = match rule {
        Rule::File(file) if rule.file_text().is_some() => file.state_name(state).map(str::to_owned),
        Rule::File(_) => from(&WIREWORLD),
        Rule::History(_) | Rule::Super(_) => Some(mark(state).get()),
        _ => Some(if state == 1 { ALIVE } else { t::DYING }.get()),
    };
    name.map_or_else(|| state.to_string(), |name| format!("{state}, {name}"))
}

#[derive(Clone, Copy)]
struct Palette {
    session: Session,
    rule: Memo<Rule>,
    chosen: Memo<u8>,
}

impl Palette {
    fn new(session: Session) -> Self {
        let rule = Memo::new(move |_| session.game().rule().clone());
        Self { session, rule, chosen: Memo::new(move |_| session.game().pen()) }
    }

    fn has_a_choice(self) -> bool {
        self.rule.read().states() > 2
    }

    fn states(self) -> Vec<u8> {
        (1..=u8::MAX).take(usize::from(self.rule.read().states()) - 1).collect()
    }

    fn label(self, state: u8) -> String {
        label(&self.rule.read(), state)
    }

    fn colour(self, state: u8) -> String {
        self.rule.read().colour(state).map(scene::colour).unwrap_or_default()
    }

    fn choose(self, state: u8) {
        self.session.set_pen(state);
        self.session.edit(Edit::ChooseTool(Tool::Draw));
    }
}

/// A button for each state, for the panel.
#[component]
pub fn Pens(session: Session) -> impl IntoView {
    let palette = Palette::new(session);
    let pen = move |state: u8| {
        view! {
            <button
                type="button"
                class="button"
                title=move || palette.label(state)
                aria-label=move || palette.label(state)
                aria-pressed=move || if palette.chosen.get() == state { "true" } else { "false" }
                on:click=move |_| palette.choose(state)
            >
                <span class="swatch" style:background=move || palette.colour(state)></span>
                {state.to_string()}
            </button>
        }
    };
    view! {
        <Show when=move || palette.has_a_choice()>
            <fieldset class="choice pens">
                <legend prop:textContent=live(move || {
                    t::PEN.with(&[&palette.label(palette.chosen.get())]).get()
                })></legend>
                <div>
                    <For each=move || palette.states() key=|&state| state children=pen />
                </div>
            </fieldset>
        </Show>
    }
}

/// The chosen state, which stays in view beside the message. A press lists the others.
#[component]
pub fn ChosenPen(session: Session) -> impl IntoView {
    let palette = Palette::new(session);
    let option = move |state: u8| {
        view! {
            <option
                value=state.to_string()
                prop:selected=move || palette.chosen.get() == state
                prop:textContent=live(move || palette.label(state))
            ></option>
        }
    };
    view! {
        <Show when=move || palette.has_a_choice() && !session.is_away() && session.editor().hand().is_none()>
            <span class="chosen-state">
                <select
                    aria-label=t::STATE_TO_DRAW
                    title=t::STATE_TO_DRAW
                    on:change=move |event| palette.choose(event_target_value(&event).parse().unwrap_or(1))
                >
                    <For each=move || palette.states() key=|&state| state children=option />
                </select>
                <span class="swatch" style:background=move || palette.colour(palette.chosen.get())></span>
            </span>
        </Show>
    }
}
