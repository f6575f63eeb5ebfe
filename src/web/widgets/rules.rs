//! A game's rules and keys, one click away.

use leptos::prelude::*;

use super::{Button, Dialog};
use crate::text::{Text, site};

#[component]
pub fn RulesButton(#[prop(optional)] class: &'static str, children: ChildrenFn) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <Button label=site::RULES icon="help" class press=move || open.set(true) />
        <Dialog open title=site::RULES class="wide">
            {children()}
        </Dialog>
    }
}

#[component]
pub fn Section(title: Text, paragraphs: &'static [Text]) -> impl IntoView {
    view! {
        <h3>{title}</h3>
        {paragraphs.iter().map(|&text| view! { <p>{text}</p> }).collect_view()}
    }
}

#[component]
pub fn KeyTable(keys: &'static [(&'static str, Text)]) -> impl IntoView {
    let row = |&(keys, job): &(&'static str, Text)| {
        view! {
            <dt>{keys.split(' ').map(|key| view! { <kbd>{key}</kbd> }).collect_view()}</dt>
            <dd>{job}</dd>
        }
    };
    view! {
        <h3>{site::KEYS}</h3>
        <dl class="keys">{keys.iter().map(row).collect_view()}</dl>
    }
}
