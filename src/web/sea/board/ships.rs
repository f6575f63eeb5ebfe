//! A ship, drawn in pen strokes.

use kletka::sea::Ship;
use leptos::prelude::*;

/// The size and place of a ship, as the properties that the style sheet lays it out by.
fn berth(ship: Ship) -> [String; 4] {
    let (across, down) = if ship.vertical { (1, ship.decks) } else { (ship.decks, 1) };
    [ship.row.to_string(), ship.column.to_string(), across.to_string(), down.to_string()]
}

#[component]
pub fn Hull(decks: u8) -> impl IntoView {
    view! {
        <svg viewBox=format!("0 0 {} 40", 40 * decks) aria-hidden="true">
            <use href=format!("#ship-{decks}") />
        </svg>
    }
}

/// An element that takes up a ship's cells.
#[component]
pub fn Berth(
    ship: Signal<Ship>,
    class: &'static str,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let berth = Memo::new(move |_| berth(ship.get()));
    let part = move |index: usize| move || berth.read()[index].clone();
    view! {
        <div
            class=class
            class:upright=move || ship.get().vertical
            style=("--row", part(0))
            style=("--column", part(1))
            style=("--across", part(2))
            style=("--down", part(3))
        >
            {children.map(|children| children())}
        </div>
    }
}

#[component]
pub fn Anchored(ship: Ship) -> impl IntoView {
    view! {
        <Berth ship=Signal::stored(ship) class="ship">
            <Hull decks=ship.decks />
        </Berth>
    }
}
