//! Ships, drawn in pen strokes.

use kletka::sea::{Fleet, Ship};
use leptos::prelude::*;

#[component]
pub fn Hull(decks: u8) -> impl IntoView {
    view! {
        <svg viewBox=format!("0 0 {} 40", 40 * decks) aria-hidden="true">
            <use href=format!("#ship-{decks}") />
        </svg>
    }
}

/// An element that takes up a ship's cells. The style sheet lays it out by its four properties.
#[component]
pub fn ShipBox(
    ship: Signal<Ship>,
    class: &'static str,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let across = move || ship.with(|ship| if ship.vertical { 1 } else { ship.decks });
    let down = move || ship.with(|ship| if ship.vertical { ship.decks } else { 1 });
    view! {
        <div
            class=class
            class:upright=move || ship.get().vertical
            style=("--row", move || ship.get().row.to_string())
            style=("--column", move || ship.get().column.to_string())
            style=("--across", move || across().to_string())
            style=("--down", move || down().to_string())
        >
            {children.map(|children| children())}
        </div>
    }
}

/// A fleet that cannot be moved.
pub fn fixed_ships(fleet: Option<Fleet>) -> impl IntoView {
    let draw = |ship: Ship| {
        view! {
            <ShipBox ship=Signal::stored(ship) class="ship">
                <Hull decks=ship.decks />
            </ShipBox>
        }
    };
    fleet.map(Fleet::ships).unwrap_or_default().into_iter().map(draw).collect_view()
}

/// A warship in the margin, where there is room to spare.
#[component]
pub fn Doodle() -> impl IntoView {
    view! {
        <svg class="doodle" viewBox="0 0 300 200" aria-hidden="true">
            <use href="#warship" />
        </svg>
    }
}
