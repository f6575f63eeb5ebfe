//! The drop-down of ready patterns.

use kletka::life::{
    Action, Control,
    figures::{FIGURES, Figure, Group},
};
use leptos::{ev, prelude::*};
use leptos_use::use_event_listener;

use crate::{
    browser::keys::{focus_soon, is_within, on_key_down},
    life::{
        drawing::Thumbnail,
        state::{Opener, Session},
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
pub fn Figures(session: Session, opener: Opener) -> impl IntoView {
    let open = RwSignal::new(false);
    let close_if_outside = move |event: &ev::Event| open.update(|open| *open &= is_within(event, ".figures"));
    _ = use_event_listener(window(), ev::pointerdown, move |event| close_if_outside(&event));
    _ = use_event_listener(window(), ev::focusin, move |event| close_if_outside(&event));
    on_key_down(move |chord, _| {
        let closes = chord == "Escape" && open.get_untracked();
        if closes {
            open.set(false);
            focus_soon(".figures > button");
        }
        closes
    });
    let toggle = move || {
        session.act(Action::Stop);
        open.update(|open| *open = !*open);
    };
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
        <div class="figures">
            <Button
                label=t::FIGURES
                icon="life"
                expanded=move || open.get()
                why_not=move || session.why_not(Control::Figures)
                press=toggle
            />
            <Show when=move || open.get()>
                <div class="drop-down">{GROUPS.map(group).collect_view()}</div>
            </Show>
        </div>
    }
}

#[component]
fn FigureButton(opener: Opener, figure: &'static Figure, open: RwSignal<bool>) -> impl IntoView {
    let (name, sentence) = f::describe(figure);
    let pick = move |_| {
        open.set(false);
        opener.choose(figure);
        focus_soon(".life-board");
    };
    view! {
        <button type="button" on:click=pick>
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
