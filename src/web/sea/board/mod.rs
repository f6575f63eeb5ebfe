//! A 10×10 board: a CSS grid with its labels, one tab stop, and ink in its cells.

mod intent;
mod ships;
mod square;
mod strokes;

use kletka::sea::{Cell, SIDE, puzzle::Line};
use leptos::{html, prelude::*};
use web_sys::{KeyboardEvent, MouseEvent, UiEvent};

use self::{intent::DoublePresses, square::Square};
pub use self::{
    intent::Intent,
    ships::{Doodle, Hull, ShipBox, fixed_ship, fixed_ships, wreck},
    square::{CellView, Ink, Tint},
    strokes::Strokes,
};
use super::words::row_letter;
use crate::{
    browser::keys::{arrow, offer},
    text::{Lang, live},
};

/// The row and column under the pointer, which may be off the board. The board's own bounds follow scrolling and zoom.
pub fn place_under(grid: NodeRef<html::Div>, event: &MouseEvent) -> Option<(i8, i8)> {
    let bounds = grid.get_untracked()?.get_bounding_client_rect();
    let along = |pixel: i32, start: f64, length: f64| {
        ((f64::from(pixel) + 0.5 - start) * f64::from(SIDE) / length).floor().clamp(-60.0, 60.0) as i8
    };
    Some((
        along(event.client_y(), bounds.top(), bounds.height()),
        along(event.client_x(), bounds.left(), bounds.width()),
    ))
}

fn cell_under(grid: NodeRef<html::Div>, event: &MouseEvent) -> Option<Cell> {
    let (row, column) = place_under(grid, event)?;
    Cell::at(row.into(), column.into())
}

#[component]
pub fn Board(
    /// `own`, `enemy`, `heat` or `puzzle`.
    id: &'static str,
    #[prop(into)] title: Signal<String>,
    cell_views: Memo<Vec<CellView>>,
    #[prop(optional)] grid: NodeRef<html::Div>,
    #[prop(optional)] cursor: RwSignal<Cell>,
    /// The callback is also told whether the press is the second half of a double click, a double tap or a double Enter.
    #[prop(optional_no_strip)]
    intent: Option<Callback<(Intent, bool)>>,
    #[prop(optional)] second_key: &'static str,
    /// Whether the board is being shot at.
    #[prop(optional, into)]
    is_target: Signal<bool>,
    /// Whether the board is the smaller of two, where there is no room for both.
    #[prop(optional, into)]
    is_minor: Signal<bool>,
    /// What stands at the head of each line, in place of its letter or number.
    #[prop(optional)]
    head: Option<Callback<Line, AnyView>>,
    /// What lies over the cells.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let doubles = DoublePresses::new();
    let send = move |wish: Intent, event: &UiEvent| {
        let (Intent::Click(cell) | Intent::Press(cell) | Intent::Other(cell) | Intent::Reach(cell)) = wish;
        cursor.set(cell);
        if let Some(intent) = intent {
            intent.run((wish, doubles.is_second_half(wish, event)));
        }
    };
    let on_mouse = move |event: MouseEvent, wish: fn(Cell) -> Intent| {
        event.prevent_default();
        if let Some(cell) = cell_under(grid, &event) {
            send(wish(cell), &event);
        }
    };
    let on_key = move |event: KeyboardEvent| {
        offer(&event, |chord, event| {
            match (chord, arrow(chord), cursor.get_untracked()) {
                (_, Some((right, down)), cell) => send(Intent::Reach(cell.moved(down, right)), event),
                _ if chord == second_key && event.repeat() => {}
                ("Enter" | "Space", _, cell) => send(Intent::Press(cell), event),
                (_, _, cell) if chord == second_key => send(Intent::Other(cell), event),
                _ => return false,
            }
            true
        });
    };
    let row = move |row: i32| {
        let cells = (0..SIDE).filter_map(|column| Cell::at(row, column));
        let squares = cells.map(|cell| view! { <Square id cell cell_views cursor /> }).collect_view();
        view! { <div role="row">{squares}</div> }
    };
    let heads = move |class: &'static str, vertical: bool| {
        let head_of = move |(index, line): (i32, Line)| match head {
            Some(head) => head.run(line),
            None if vertical => view! { <span>{(index + 1).to_string()}</span> }.into_any(),
            None => view! { <span>{move || row_letter(index, Lang::current())}</span> }.into_any(),
        };
        let lines = (0..).zip(Line::all().filter(|line| line.is_vertical() == vertical));
        view! {
            <div class=class aria-hidden=head.is_none().then_some("true")>
                {lines.map(head_of).collect_view()}
            </div>
        }
    };
    view! {
        <section class=format!("board {id}") class:target=is_target class:minor=is_minor>
            <h2 prop:textContent=live(move || title.get())></h2>
            {heads("numbers", true)}
            {heads("letters", false)}
            <div
                class="water"
                on:pointerdown=move |event| doubles.note_pointer(&event)
                on:click=move |event| on_mouse(event, Intent::Click)
                on:contextmenu=move |event| on_mouse(event, Intent::Other)
            >
                <div
                    node_ref=grid
                    class="grid"
                    role="grid"
                    tabindex="0"
                    data-testid=id
                    aria-label=title
                    aria-activedescendant=move || format!("{id}-{}", cursor.get().index())
                    on:keydown=on_key
                >
                    {(0..SIDE).map(row).collect_view()}
                </div>
                <svg class="border" viewBox="0 0 400 400" aria-hidden="true">
                    <use href="#pen-border" />
                </svg>
                {children.map(|children| children())}
            </div>
        </section>
    }
}
