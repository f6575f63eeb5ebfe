//! The drop-down of figures: the ready ones, or those that a search finds in the catalogue.

use kletka::life::{
    Action, Control,
    figures::{FIGURES, Figure, Group},
};
use leptos::{ev, html, prelude::*};
use leptos_use::use_event_listener;

use super::catalogue::{Credit, Results, Search, SearchBar};
use crate::{
    browser::{
        keys::{focus_soon, is_within},
        use_touch,
    },
    life::{
        drawing::Thumbnail,
        state::{Library, Opener, Session},
    },
    text::{
        Text,
        life::{self as t, figures as f},
    },
    widgets::Button,
};

const GROUPS: [(Group, Text, Text); 7] = [
    (Group::Guns, f::GUNS, f::ABOUT_GUNS),
    (Group::Spaceships, f::SPACESHIPS, f::ABOUT_SPACESHIPS),
    (Group::Oscillators, f::OSCILLATORS, f::ABOUT_OSCILLATORS),
    (Group::StillLifes, f::STILL_LIFES, f::ABOUT_STILL_LIFES),
    (Group::Methuselahs, f::METHUSELAHS, f::ABOUT_METHUSELAHS),
    (Group::Puffers, f::PUFFERS, f::ABOUT_PUFFERS),
    (Group::Showpieces, f::SHOWPIECES, f::ABOUT_SHOWPIECES),
];

#[component]
pub fn Figures(session: Session, library: Library, opener: Opener) -> impl IntoView {
    let open = RwSignal::new(false);
    let close_if_outside = move |event: &ev::Event| open.update(|open| *open &= is_within(event, ".figures"));
    _ = use_event_listener(window(), ev::pointerdown, move |event| close_if_outside(&event));
    _ = use_event_listener(window(), ev::focusin, move |event| close_if_outside(&event));
    // Escape works in the search field too, which keeps every other key from the game.
    _ = use_event_listener(window(), ev::keydown, move |event| {
        if event.key() == "Escape" && open.get_untracked() {
            event.prevent_default();
            open.set(false);
            focus_soon(".figures > button");
        }
    });
    let toggle = move || {
        session.act(Action::Stop);
        open.update(|open| *open = !*open);
    };
    view! {
        <div class="figures">
            <Button
                label=t::FIGURES
                icon="life"
                expanded=move || open.get()
                why_not=move || session.why_not(Control::Figures)
                press=toggle
            />
            <Show when=move || open.get()>
                <DropDown library opener open />
            </Show>
        </div>
    }
}

#[component]
fn DropDown(library: Library, opener: Opener, open: RwSignal<bool>) -> impl IntoView {
    library.want();
    // On a phone, the keyboard would cover the figures.
    if !use_touch().get_untracked() {
        focus_soon(".search-bar input");
    }
    let search = Search::new(library, move |entry| {
        opener.choose_entry(entry);
        close(open);
    });
    let node = NodeRef::<html::Div>::new();
    Effect::watch(
        move || search.found().get(),
        move |_, _, _| node.get_untracked().map(|list| list.set_scroll_top(0)),
        false,
    );
    let group = move |(group, title, about): (Group, Text, Text)| {
        let members = FIGURES.iter().filter(|figure| figure.group == group);
        view! {
            <section>
                <h2>{title}</h2>
                <p class="soft">{about}</p>
                <div>
                    {members.map(|figure| view! { <FigureButton opener figure open /> }).collect_view()}
                </div>
            </section>
        }
    };
    view! {
        <div class="drop-down" node_ref=node>
            <SearchBar search />
            <div class="ready" hidden=move || search.is_on()>
                {GROUPS.map(group).collect_view()}
            </div>
            <Show when=move || search.is_on()>
                <Results search />
            </Show>
            <Credit search />
        </div>
    }
}

fn close(open: RwSignal<bool>) {
    open.set(false);
    focus_soon(".life-board");
}

#[component]
fn FigureButton(opener: Opener, figure: &'static Figure, open: RwSignal<bool>) -> impl IntoView {
    let (name, sentence) = f::describe(figure);
    let pick = move |_| {
        opener.choose(figure);
        close(open);
    };
    view! {
        <button type="button" class="figure" on:click=pick>
            <Thumbnail cells=figure.board().cells />
            <span>
                <b>{name}</b>
                " "
                <small lang="en">{figure.credit}</small>
                " "
                <span class="sentence">{sentence}</span>
            </span>
        </button>
    }
}
