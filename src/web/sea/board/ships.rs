//! Ships, drawn in pen strokes.

use kletka::sea::{Area, Class, Fleet, Ship, Wreck};
use leptos::prelude::*;

#[component]
pub fn Hull(decks: u8, #[prop(optional_no_strip)] kind: Option<Class>) -> impl IntoView {
    let drawing =
        if kind == Some(Class::Submarine) { "#submarine".to_owned() } else { format!("#ship-{decks}") };
    view! {
        <svg viewBox=format!("0 0 {} 40", 40 * decks) aria-hidden="true">
            <use href=drawing />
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

pub fn fixed_ship(ship: Ship, kind: Option<Class>, class: &'static str) -> impl IntoView {
    view! {
        <ShipBox ship=Signal::stored(ship) class>
            <Hull decks=ship.decks kind />
        </ShipBox>
    }
}

/// A fleet that cannot be moved, without its ships that have a deck in `sunk`.
pub fn fixed_ships(fleet: Fleet, sunk: Area) -> impl IntoView {
    let ships = fleet
        .ships()
        .iter()
        .enumerate()
        .filter(|(_, ship)| !ship.area().is_some_and(|decks| decks.meets(sunk)));
    ships.map(|(index, &ship)| fixed_ship(ship, fleet.ruleset().class(index), "ship")).collect_view()
}

/// A ship that is drawn, and then goes down.
pub fn wreck(wreck: Wreck) -> impl IntoView {
    Ship::covering(wreck.decks).map(|ship| fixed_ship(ship, wreck.class, "ship wreck"))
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
