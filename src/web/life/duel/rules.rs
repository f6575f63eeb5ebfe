//! The duel's rules and keys.

use leptos::prelude::*;

use super::board::Legend;
use crate::{
    text::{Text, life::duel as t},
    widgets::{KeyTable, RulesButton, Section},
};

const KEYS: [(&str, Text); 6] = [
    ("← ↑ ↓ →", t::KEY_CURSOR),
    ("Enter Space", t::KEY_CHOOSE),
    ("P", t::PASS),
    ("C", t::CONFIRM),
    ("Esc", t::KEY_CLEAR),
    ("Ctrl+Z", t::KEY_UNDO),
];

#[component]
pub fn Rules() -> impl IntoView {
    view! {
        <RulesButton class="link rules">
            <Section title=t::A_MOVE paragraphs=&[t::RULES_MOVE, t::RULES_GENERATION] />
            <Section title=t::THE_END paragraphs=&[t::RULES_END] />
            <Section title=t::THE_PREVIEW paragraphs=&[t::RULES_PREVIEW] />
            <Legend />
            <KeyTable keys=&KEYS />
        </RulesButton>
    }
}
