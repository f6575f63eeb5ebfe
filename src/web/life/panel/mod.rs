//! The More panel, with the controls that are there when looked for, in five tabs.

mod about;
mod all_rules;
mod collisions;
mod editing;
mod files;
mod identity;
mod my_patterns;
mod resize;
mod soups;
mod text_field;
mod world;

use kletka::life::{Action, read_generation};
use leptos::{ev::KeyboardEvent, prelude::*};

pub use self::soups::SearchDialog;
use self::{
    about::About, all_rules::AllRules, collisions::FindACollision, editing::Editing, files::Files,
    identity::Identify, my_patterns::MyPatternsButton, soups::SearchSoups, text_field::TextField,
    world::RuleAndEdges,
};
use crate::{
    browser::keys::{arrow, focus_soon},
    life::{
        controls::Pens,
        state::{Layout, Life, Session, Status, Tab},
    },
    text::{
        Say, Text,
        life::{self as t, workbench as w},
    },
    widgets::Button,
};

const TABS: [(Tab, Text); 5] = [
    (Tab::Study, w::STUDY),
    (Tab::Discover, t::discovery::DISCOVER),
    (Tab::Edit, w::EDIT),
    (Tab::World, w::WORLD),
    (Tab::File, w::FILE),
];

#[component]
pub fn Panel(life: Life) -> impl IntoView {
    let Life {
        session,
        status,
        library,
        layout,
        patterns,
        opener,
        world,
        tour,
        identifier,
        soup_search,
        collision_finder,
        writer,
        clipboard,
        ..
    } = life;
    let content = move || match layout.tab() {
        Tab::Study => view! {
            <GoTo session status />
            <div class="row">
                <Colours session />
                <Button label=t::SHOW_ME icon="play" press=move || tour.begin() />
            </div>
            <Identify identifier library />
        }
        .into_any(),
        Tab::Discover => view! {
            <SearchSoups search=soup_search />
            <FindACollision session library finder=collision_finder />
        }
        .into_any(),
        Tab::Edit => view! {
            <Editing session clipboard />
            <Pens session />
        }
        .into_any(),
        Tab::World => view! {
            <RuleAndEdges session status world patterns>
                <AllRules session opener />
            </RuleAndEdges>
        }
        .into_any(),
        Tab::File => view! {
            <Files layout writer identifier>
                <MyPatternsButton session patterns opener world />
            </Files>
            <About session />
        }
        .into_any(),
    };
    view! {
        <section class="life-panel" aria-label=t::MORE>
            <Tabs layout />
            <div class="tab" role="tabpanel" aria-label=move || TABS[layout.tab() as usize].1.get()>
                {content}
            </div>
        </section>
    }
}

/// The row of tabs is one stop for Tab, and the arrows move along it.
#[component]
fn Tabs(layout: Layout) -> impl IntoView {
    let tab = move |(tab, label): (Tab, Text)| {
        let is_open = move || layout.tab() == tab;
        view! {
            <button
                type="button"
                role="tab"
                aria-selected=move || is_open().to_string()
                tabindex=move || if is_open() { "0" } else { "-1" }
                on:click=move |_| layout.show_tab(tab)
            >
                {label}
            </button>
        }
    };
    let on_key = move |event: KeyboardEvent| {
        if let Some((right, 0)) = arrow(&event.key()).filter(|_| !event.alt_key()) {
            layout.show_tab(TABS[(layout.tab() as i32 + right).rem_euclid(TABS.len() as i32) as usize].0);
            focus_soon("[role=tab][aria-selected=true]");
        }
    };
    view! {
        <div class="tabs" role="tablist" on:keydown=on_key>
            {TABS.map(tab)}
        </div>
    }
}

#[component]
fn GoTo(session: Session, status: Status) -> impl IntoView {
    let go = move |text: String| {
        let generation = read_generation(&text, session.game().generation());
        match generation {
            Some(generation) => session.act(Action::GoTo(generation)),
            None => status.complain(t::NOT_A_COUNT),
        }
        generation.is_some()
    };
    view! { <TextField label=t::GO_TO button=t::GO value="1000".to_owned() send=go /> }
}

#[component]
fn Colours(session: Session) -> impl IntoView {
    let ages = move || session.game().settings().ages;
    let why_not = move || match session.game().settings() {
        settings if settings.flashes => Some(t::FLASHES_ARE_ON),
        settings => settings.pictures.then_some(t::IN_PICTURE_MODE),
    };
    view! { <Button label=t::AGES pressed=ages why_not press=move || session.set_ages(!untrack(ages)) /> }
}
