//! The dialog that explains the present rules, and the one that explains the puzzle.

use kletka::sea::Ruleset;
use leptos::prelude::*;

use super::{state::Sea, words};
use crate::{
    text::{
        Say, Text, live,
        sea::{self as t, friends, puzzle, rulesets},
        site,
    },
    widgets::{KeyTable, RulesButton, Section},
};

const KEYS: [(&str, Text); 8] = [
    ("← ↑ ↓ →", t::KEY_AIM),
    ("Enter", t::KEY_ENTER),
    ("R", t::KEY_TURN),
    ("Delete", t::KEY_DOCK),
    ("Esc", t::KEY_LET_GO),
    ("Ctrl+Z", t::KEY_UNDO),
    ("M", t::KEY_MARK),
    ("F", rulesets::KEY_FIRE),
];

#[component]
pub fn Rules(sea: Sea) -> impl IntoView {
    let ruleset = Memo::new(move |_| sea.game().ruleset());
    view! {
        <RulesButton class="link">
            <svg class="illustration" viewBox="0 0 420 100" aria-hidden="true">
                <use href="#sea-lesson" />
            </svg>
            {move || sections(ruleset.get())}
            <Section
                title=friends::WITH_A_FRIEND
                paragraphs=&[friends::RULES_HERE, friends::RULES_ONLINE, friends::RULES_CHALLENGE]
            />
            <Section title=t::daily::ONE_A_DAY paragraphs=&[t::daily::RULES] />
            <KeyTable keys=&KEYS />
        </RulesButton>
    }
}

const PUZZLE_KEYS: [(&str, Text); 7] = [
    ("← ↑ ↓ →", puzzle::KEY_MOVE),
    ("Enter", puzzle::KEY_CYCLE),
    ("D", puzzle::KEY_DECK),
    ("R", puzzle::KEY_ROW),
    ("C", puzzle::KEY_COLUMN),
    ("H", puzzle::KEY_HINT),
    ("Ctrl+Z", site::UNDO),
];

#[component]
pub fn PuzzleRules() -> impl IntoView {
    view! {
        <RulesButton class="link">
            <svg class="illustration" viewBox="0 0 420 100" aria-hidden="true">
                <use href="#puzzle-lesson" />
            </svg>
            <Section
                title=puzzle::THE_PUZZLE
                paragraphs=&[
                    puzzle::RULES_FLEET,
                    puzzle::RULES_GIVEN,
                    puzzle::RULES_MOVES,
                    puzzle::RULES_HINTS,
                ]
            />
            <KeyTable keys=&PUZZLE_KEYS />
        </RulesButton>
    }
}

fn sections(ruleset: Ruleset) -> impl IntoView {
    const NAMED_FLEET: &[Text] = &[rulesets::RULES_FLEET, t::RULES_PLACING];
    let (fleet, battle): (&[Text], &[Text]) = match ruleset {
        Ruleset::School => {
            (&[t::RULES_FLEET, t::RULES_PLACING], &[t::RULES_BATTLE, t::RULES_MARKS, t::RULES_COMPUTER])
        }
        Ruleset::Classic => {
            (NAMED_FLEET, &[rulesets::RULES_CLASSIC, rulesets::RULES_MARKS, t::RULES_COMPUTER])
        }
        Ruleset::Salvo => (NAMED_FLEET, &[rulesets::RULES_SALVO, rulesets::RULES_MARKS, t::RULES_COMPUTER]),
    };
    view! {
        <p
            class="soft"
            prop:textContent=live(move || rulesets::CHOSEN_RULES.with(&[&words::ruleset(ruleset)]).get())
        ></p>
        <Section title=t::THE_FLEET paragraphs=fleet />
        <Section title=t::THE_BATTLE paragraphs=battle />
    }
}
