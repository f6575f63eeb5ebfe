//! Necromancer's rules, with a picture of each thing.

use kletka::necro::Bonus;
use leptos::prelude::*;

use crate::{
    necro::words,
    text::{Text, necro as t},
    widgets::{KeyTable, RulesButton, Section},
};

const CAST: [(&str, Text); 6] = [
    ("#necromancer-front", t::ABOUT_NECROMANCER),
    ("#zombie-front", t::ABOUT_ZOMBIE),
    ("#soul", t::ABOUT_SOUL),
    ("#grunt-front", t::ABOUT_GRUNT),
    ("#shooter-side", t::ABOUT_SHOOTER),
    ("#warden-front", t::ABOUT_WARDEN),
];

const KEYS: [(&str, Text); 7] = [
    ("← ↑ ↓ →", t::KEY_MOVE),
    ("W A S D", t::KEY_MOVE_TOO),
    ("Shift", t::KEY_TURN),
    ("Space", t::CAST),
    ("E", t::HEAL),
    ("P", t::PAUSE),
    ("F9 F10", t::KEY_SAVE),
];

#[component]
pub fn Rules() -> impl IntoView {
    let entry = |(href, text): (&'static str, Text)| {
        view! {
            <li>
                <svg viewBox="-6 -9 62 62" aria-hidden="true">
                    <use href=href />
                </svg>
                <p>{text}</p>
            </li>
        }
    };
    view! {
        <RulesButton>
            <Section title=t::THE_FIGHT paragraphs=&[t::RULES_GOAL, t::RULES_MARKS] />
            <ul class="bestiary">{CAST.map(entry).collect_view()}</ul>
            <h3>{t::BONUSES}</h3>
            <ul class="bestiary">
                {Bonus::ALL
                    .map(|bonus| entry((words::bonus_sprite(bonus), words::bonus(bonus))))
                    .collect_view()}
            </ul>
            <KeyTable keys=&KEYS />
        </RulesButton>
    }
}
