//! The drop-down of ready patterns.

use kletka::life::{
    Action, Board, Control, Edges, Edit, Point, Raster, Rect, Rule,
    figures::{Behaviour, FIGURES, Figure, Group},
};
use leptos::{ev, prelude::*};

use crate::{
    browser::{
        keys::{focus_soon, is_within, on_key_down},
        on_window,
    },
    life::{board::scene, state::Life},
    text::{Text, life as t},
    widgets::Button,
};

const GROUPS: [(Group, Text); 7] = [
    (Group::Spaceships, t::SPACESHIPS),
    (Group::Oscillators, t::OSCILLATORS),
    (Group::StillLifes, t::STILL_LIFES),
    (Group::Guns, t::GUNS),
    (Group::Methuselahs, t::METHUSELAHS),
    (Group::Puffers, t::PUFFERS),
    (Group::Showpieces, t::SHOWPIECES),
];
/// A thumbnail shows no more cells a side.
const THUMBNAIL: i64 = 44;

#[component]
pub fn Figures(life: Life) -> impl IntoView {
    let open = RwSignal::new(false);
    on_window(ev::pointerdown, move |event| open.update(|open| *open &= is_within(&event, ".figures")));
    on_window(ev::focusin, move |event| open.update(|open| *open &= is_within(&event, ".figures")));
    on_key_down(move |chord, _| {
        let closes = chord == "Escape" && open.get_untracked();
        if closes {
            open.set(false);
            focus_soon(".figures > button");
        }
        closes
    });
    let toggle = move || {
        life.act(Action::Stop);
        open.update(|open| *open = !*open);
    };
    let group = move |(group, title): (Group, Text)| {
        let members = FIGURES.iter().zip(t::FIGURE_NAMES).filter(|(figure, _)| figure.group == group);
        view! {
            <section>
                <h2>{title}</h2>
                <div>
                    {members
                        .map(|(figure, name)| view! { <FigureButton life figure name open /> })
                        .collect_view()}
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
                why_not=move || life.why_not(Control::Figures)
                press=toggle
            />
            <Show when=move || open.get()>
                <div class="drop-down">{GROUPS.map(group).collect_view()}</div>
            </Show>
        </div>
    }
}

#[component]
fn FigureButton(life: Life, figure: &'static Figure, name: Text, open: RwSignal<bool>) -> impl IntoView {
    let stamp = figure.stamp();
    let shown = Rect::sized(stamp.frame().width().min(THUMBNAIL), stamp.frame().height());
    let frame = Rect::sized(shown.width().max(7), shown.height().max(5)).centred_on(shown);
    let pick = move |_| {
        open.set(false);
        choose(life, figure, name);
        focus_soon(".life-board");
    };
    view! {
        <button type="button" on:click=pick>
            <svg
                viewBox=format!("{} {} {} {}", frame.left, frame.top, frame.width(), frame.height())
                aria-hidden="true"
            >
                <path d=scene::path(&Raster::new(stamp.cells(), shown, 0), Point::default()) />
            </svg>
            <b>{name}</b>
            " "
            <small lang="en">{figure.credit}</small>
        </button>
    }
}

/// A showpiece opens on the endless plane and jumps ahead. Any other figure goes into the hand.
fn choose(life: Life, figure: &Figure, name: Text) {
    let stamp = figure.stamp();
    let area = life.edges().area();
    if let Behaviour::Reaches { at, .. } = figure.behaviour {
        life.open(
            Board::new(stamp.cells().clone(), Rule::LIFE, Edges::Endless).into(),
            t::SHOWPIECE.with(&[&name, &at]),
        );
        life.status().propose(t::JUMP, move |life| life.act(Action::GoTo(at)));
    } else if area.covers(stamp.frame().moved(area.corner())) {
        life.edit(Edit::Hold(stamp));
    } else {
        life.edit(Edit::Hold(stamp));
        life.status().say(t::FIGURE_TOO_LARGE);
        life.status().propose(t::REMOVE_THE_WALLS, |life| {
            life.act(Action::SetEdges { edges: Edges::Endless, may_cut: false })
        });
    }
}
