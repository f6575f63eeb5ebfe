//! Life's rules and keys.

use leptos::prelude::*;

use crate::{
    text::{Text, life as t, site},
    widgets::{KeyTable, RulesButton, Section},
};

const KEYS: [(&str, Text); 18] = [
    ("← ↑ ↓ →", t::KEY_CURSOR),
    ("Enter", t::KEY_FLIP),
    ("P", t::KEY_RUN),
    ("N B", t::KEY_STEP),
    ("W A S D", t::KEY_PAN),
    ("+ − F", t::KEY_ZOOM),
    ("C", t::KEY_FOLLOW),
    ("V", site::FULL_SCREEN),
    ("I", t::KEY_IDENTIFY),
    ("1 2 3 4", t::KEY_TOOLS),
    ("R M", t::KEY_TURN),
    ("G", t::KEY_MOVE),
    ("E", t::KEY_ADVANCE),
    ("Alt+← Alt+→", t::KEY_NUDGE),
    ("Delete", t::ERASE),
    ("Esc", t::PUT_AWAY),
    ("Ctrl+Z Ctrl+Y", t::KEY_UNDO),
    ("Ctrl+A Ctrl+X Ctrl+C Ctrl+V", t::KEY_CLIPBOARD),
];

#[component]
pub fn Rules() -> impl IntoView {
    view! {
        <RulesButton class="link rules">
            <svg class="illustration" viewBox="0 0 420 100" aria-hidden="true">
                <use href="#life-lesson" />
            </svg>
            <Section title=t::HOW_CELLS_LIVE paragraphs=&[t::RULES_LIFE, t::RULES_VIEWS, t::RULES_CAMERA] />
            <Section title=t::BATTLE paragraphs=&[t::RULES_BATTLE, t::RULES_COMPUTER] />
            <Section title=t::duel::DUEL paragraphs=&[t::duel::INTRODUCTION] />
            <Section
                title=t::MORE
                paragraphs=&[t::RULES_EDITING, t::RULES_IDENTIFY, t::discovery::RULES, t::RULES_FILES]
            />
            <KeyTable keys=&KEYS />
        </RulesButton>
    }
}
