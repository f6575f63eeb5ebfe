//! Life's rules and keys.

use leptos::prelude::*;

use crate::{
    text::{Text, life as t},
    widgets::{KeyTable, Section},
};

const KEYS: [(&str, Text); 13] = [
    ("← ↑ ↓ →", t::KEY_CURSOR),
    ("Enter", t::KEY_FLIP),
    ("P", t::KEY_RUN),
    ("N B", t::KEY_STEP),
    ("W A S D", t::KEY_PAN),
    ("+ − F", t::KEY_ZOOM),
    ("1 2 3", t::KEY_TOOLS),
    ("R M", t::KEY_TURN),
    ("G", t::KEY_MOVE),
    ("Delete", t::ERASE),
    ("Esc", t::PUT_AWAY),
    ("Ctrl+Z Ctrl+Y", t::KEY_UNDO),
    ("Ctrl+A Ctrl+X Ctrl+C Ctrl+V", t::KEY_CLIPBOARD),
];

pub fn rules() -> AnyView {
    view! {
        <svg class="illustration" viewBox="0 0 420 100" aria-hidden="true">
            <use href="#life-lesson" />
        </svg>
        <Section title=t::HOW_CELLS_LIVE paragraphs=&[t::RULES_LIFE, t::RULES_VIEWS] />
        <Section title=t::BATTLE paragraphs=&[t::RULES_BATTLE, t::RULES_COMPUTER] />
        <Section title=t::MORE paragraphs=&[t::RULES_EDITING, t::RULES_FILES] />
        <KeyTable keys=&KEYS />
    }
    .into_any()
}
