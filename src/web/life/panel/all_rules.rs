//! The list of rules: each family with a sentence, and a few rules to try.

use kletka::life::{
    Action,
    examples::{EXAMPLES, Example, Family},
};
use leptos::prelude::*;

use crate::{
    life::state::{Opener, Session},
    text::{
        Text,
        life::{AGAINST_THE_BACKGROUND, families as t},
    },
    widgets::{Button, Dialog, Section},
};

const FAMILIES: [(Family, Text, Text); 9] = [
    (Family::Counting, t::COUNTING, t::ABOUT_COUNTING),
    (Family::Generations, t::GENERATIONS, t::ABOUT_GENERATIONS),
    (Family::Letters, t::LETTERS, t::ABOUT_LETTERS),
    (Family::Neighbourhoods, t::NEIGHBOURHOODS, t::ABOUT_NEIGHBOURHOODS),
    (Family::Larger, t::LARGER, t::ABOUT_LARGER),
    (Family::Files, t::FILES, t::ABOUT_FILES),
    (Family::History, t::HISTORY, t::ABOUT_HISTORY),
    (Family::Maps, t::MAPS, t::ABOUT_MAPS),
    (Family::Background, t::BACKGROUND, t::ABOUT_BACKGROUND),
];

#[component]
pub fn AllRules(session: Session, opener: Opener) -> impl IntoView {
    let open = RwSignal::new(false);
    let show = move || {
        session.act(Action::Stop);
        open.set(true);
    };
    let family = move |(family, title, about): (Family, Text, Text)| {
        let members = EXAMPLES.iter().filter(move |example| example.family == family);
        view! {
            <h3>{title}</h3>
            <p>{about}</p>
            <div class="examples">
                {members.map(|example| view! { <ExampleButton opener example open /> }).collect_view()}
            </div>
        }
    };
    view! {
        <Button label=t::ALL_RULES press=show />
        <Dialog open title=t::ALL_RULES class="wide">
            <p class="soft">{t::PRESS_ONE}</p>
            {FAMILIES.map(family).collect_view()}
            <Section title=t::NOT_RUN paragraphs=&[t::ABOUT_NOT_RUN] />
        </Dialog>
    }
}

#[component]
fn ExampleButton(opener: Opener, example: &'static Example, open: RwSignal<bool>) -> impl IntoView {
    let notation = Some(example.rule().to_string()).filter(|notation| notation != example.name);
    let press = move |_| {
        open.set(false);
        let pattern = example.pattern();
        let news = if pattern.board.has_a_background() { AGAINST_THE_BACKGROUND } else { t::TRYING };
        opener.open_example(pattern, news.with(&[&example.name.to_owned()]));
    };
    view! {
        <button type="button" class="button" on:click=press>
            <b lang="en">{example.name}</b>
            " "
            <small>
                {notation.map(|notation| notation + " · ")}
                {if example.is_a_soup() { t::A_SOUP } else { t::A_PATTERN }}
            </small>
        </button>
    }
}
