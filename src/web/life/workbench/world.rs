//! The edges and the rule.

use kletka::life::{Action, Edges, NAMED_RULES, Refusal, Rule, Size};
use leptos::prelude::*;

use super::entry::Entry;
use crate::{
    life::{state::Life, words},
    text::{life as t, site},
    widgets::Choice,
};

#[component]
pub fn World(life: Life) -> impl IntoView {
    let size =
        Memo::new(move |last: Option<&Size>| life.edges().size().or(last.copied()).unwrap_or(Size::FIRST));
    let kinds = move || [Edges::Walls(size.get()), Edges::Wrap(size.get()), Edges::Endless];
    let set_edges = move |index: usize| {
        let edges = untrack(kinds)[index];
        life.when_whole(move || {
            if let Err(Refusal::WouldCutOff(_)) = life.try_act(Action::SetEdges { edges, may_cut: false }) {
                life.status().propose(t::CUT_THEM_OFF, move |life| {
                    life.act(Action::SetEdges { edges, may_cut: true })
                });
                life.status().propose(site::CANCEL, |life| life.status().clear());
            }
        });
    };
    let rule = Memo::new(move |_| life.game().board().rule.clone());
    // The field and the list are filled again after every try, so that they never show a rule that was refused.
    let tried = Trigger::new();
    let shown = move || {
        tried.track();
        rule.get()
    };
    let set_rule = move |text: String| {
        match text.parse::<Rule>() {
            Ok(rule) => life.act(Action::SetRule(rule)),
            Err(fault) => life.status().complain(t::CANNOT_SET.with(&[&words::rule_fault(&text, fault)])),
        }
        tried.notify();
    };
    let preset = |&(name, rule): &(&'static str, &'static str)| {
        view! {
            <option value=rule lang="en">
                {name}
            </option>
        }
    };
    let named = move || {
        if NAMED_RULES.iter().any(|named| named.1 == shown().to_string()) {
            rule.get().to_string()
        } else {
            String::new()
        }
    };
    view! {
        <div class="group">
            <Choice
                label=t::EDGES
                options=&[t::WALLS, t::WRAP, t::ENDLESS]
                chosen=move || kinds().iter().position(|&edges| edges == life.edges()).unwrap_or_default()
                choose=set_edges
            />
        </div>
        <Entry
            label=t::RULE
            button=t::APPLY
            value=Signal::derive(move || shown().to_string())
            send=set_rule
        />
        <select
            aria-label=t::PRESETS
            prop:value=named
            on:change=move |event| set_rule(event_target_value(&event))
        >
            {NAMED_RULES.iter().map(preset).collect_view()}
            <option value="" disabled>
                {t::OWN_RULE}
            </option>
        </select>
    }
}
