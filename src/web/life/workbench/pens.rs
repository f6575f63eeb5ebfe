//! The choice of the state to draw, under a rule that has more than two.

use kletka::life::{Edit, Rule, Tool};
use leptos::prelude::*;

use crate::{
    life::{board::scene, state::Life},
    text::{
        Say, Text,
        life::{ALIVE, families as t},
        live,
    },
};

const HISTORY: [Text; 6] = [ALIVE, t::WAS_ALIVE, t::MARKED_ALIVE, t::MARKED_DEAD, t::FIRST_ALIVE, t::WALL];
const WIREWORLD: [Text; 3] = [t::HEAD, t::TAIL, t::WIRE];

/// A state's number, and its name if it has one.
fn label(rule: &Rule, state: u8) -> String {
    let from = |names: &[Text]| names.get(usize::from(state) - 1).map(|&name| name.get());
    let name = match rule {
        Rule::File(file) if rule.file_text().is_some() => file.state_name(state).map(str::to_owned),
        Rule::File(_) => from(&WIREWORLD),
        Rule::History(_) => from(&HISTORY),
        _ => Some(if state == 1 { ALIVE } else { t::DYING }.get()),
    };
    name.map_or_else(|| state.to_string(), |name| format!("{state}, {name}"))
}

#[component]
pub fn Pens(life: Life) -> impl IntoView {
    let rule = Memo::new(move |_| life.game().board().rule.clone());
    let chosen = Memo::new(move |_| life.game().pen());
    let pen = move |state: u8| {
        let name = move || label(&rule.read(), state);
        let choose = move |_| {
            life.set_pen(state);
            life.edit(Edit::ChooseTool(Tool::Draw));
        };
        view! {
            <button
                type="button"
                class="button"
                title=name
                aria-label=name
                aria-pressed=move || if chosen.get() == state { "true" } else { "false" }
                on:click=choose
            >
                <span style:background=move || {
                    rule.read().colour(state).map(scene::colour).unwrap_or_default()
                }></span>
                {state.to_string()}
            </button>
        }
    };
    let states = move || (1..=u8::MAX).take(usize::from(rule.read().states()) - 1);
    view! {
        <Show when=move || rule.read().states().gt(&2)>
            <fieldset class="choice pens">
                <legend prop:textContent=live(move || {
                    t::PEN.with(&[&label(&rule.read(), chosen.get())]).get()
                })></legend>
                <div>
                    <For each=states key=|&state| state children=pen />
                </div>
            </fieldset>
        </Show>
    }
}
