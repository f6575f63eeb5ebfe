//! A 10×10 board: a CSS grid with its labels, one tab stop, and ink in its cells.

mod intent;
mod ships;

use kletka::sea::{Cell, Chart, Percent, SIDE};
use leptos::{html, prelude::*};
use web_sys::{KeyboardEvent, MouseEvent, UiEvent};

use self::intent::DoublePresses;
pub use self::{
    intent::Intent,
    ships::{Doodle, Hull, ShipBox, fixed_ships, wreck},
};
use super::words::row_letter;
use crate::{
    browser::keys::{arrow, offer},
    text::{Lang, Say, Text, live, sea as t},
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Ink {
    #[default]
    None,
    Miss,
    Hit,
    /// The player's "no ship here".
    Mark,
    /// Ruled out by the computer.
    Shade,
}

impl Ink {
    pub fn of(chart: &Chart, cell: Cell) -> Option<Self> {
        chart.hits.has(cell).then_some(Self::Hit).or(chart.misses.has(cell).then_some(Self::Miss))
    }

    /// The id of the ink's drawing.
    fn id(self) -> Option<&'static str> {
        match self {
            Self::None => None,
            Self::Miss => Some("miss"),
            Self::Hit => Some("hit"),
            Self::Mark => Some("mark"),
            Self::Shade => Some("shade"),
        }
    }

    fn label(self) -> Option<Text> {
        match self {
            Self::None => None,
            Self::Miss => Some(t::MISS),
            Self::Hit => Some(t::HIT),
            Self::Mark => Some(t::NO_SHIP_HERE),
            Self::Shade => Some(t::RULED_OUT),
        }
    }
}

/// All that a cell shows.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct CellView {
    pub ink: Ink,
    /// Whether a ship that is on show has a deck here.
    pub deck: bool,
    /// Whether that ship, or one that is not on show, has been announced as sunk.
    pub sunk: bool,
    pub last: bool,
    /// Whether a shot is on its way here.
    pub aimed: bool,
    /// A review shows the chance of a hit, and marks the best cell.
    pub chance: Option<Percent>,
    pub best: bool,
}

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

pub fn cell_under(grid: NodeRef<html::Div>, event: &MouseEvent) -> Option<Cell> {
    let (row, column) = place_under(grid, event)?;
    Cell::at(row.into(), column.into())
}

#[component]
pub fn Board(
    /// `own`, `enemy` or `heat`.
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
    view! {
        <section class=format!("board {id}") class:target=is_target class:minor=is_minor>
            <h2 prop:textContent=live(move || title.get())></h2>
            <div class="numbers" aria-hidden="true">
                {(1..=SIDE).map(|number| view! { <span>{number.to_string()}</span> }).collect_view()}
            </div>
            <div class="letters" aria-hidden="true">
                {(0..SIDE)
                    .map(|row| view! { <span>{move || row_letter(row, Lang::current())}</span> })
                    .collect_view()}
            </div>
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

#[component]
fn Square(
    id: &'static str,
    cell: Cell,
    cell_views: Memo<Vec<CellView>>,
    cursor: RwSignal<Cell>,
) -> impl IntoView {
    let cell_view = Memo::new(move |_| cell_views.read().get(cell.index()).copied().unwrap_or_default());
    let ink = move || cell_view.get().ink.id();
    let heat = move || match cell_view.get().chance {
        Some(Percent::Whole(percent)) => percent.to_string(),
        Some(Percent::BelowOne) | None => "0".to_owned(),
    };
    let label = move || {
        let CellView { ink, deck, sunk, last, aimed, chance, best } = cell_view.get();
        let facts = [
            deck.then_some(t::DECK),
            ink.label(),
            sunk.then_some(t::SUNK),
            last.then_some(t::LAST_SHOT),
            aimed.then_some(t::AIMED),
            best.then_some(t::BEST_CELL),
        ];
        let facts =
            facts.into_iter().flatten().map(|fact| fact.get()).chain(chance.map(|chance| chance.get() + "%"));
        facts.fold(cell.get(), |label, fact| label + ", " + &fact)
    };
    view! {
        <div
            role="gridcell"
            id=format!("{id}-{}", cell.index())
            aria-label=label
            data-ink=ink
            class:last=move || cell_view.get().last
            class:aimed=move || cell_view.get().aimed
            class:best=move || cell_view.get().best
            class:cursor=move || cursor.get() == cell
            style=("--chance", heat)
        >
            {move || {
                ink()
                    .map(|ink| {
                        view! {
                            <svg viewBox="0 0 40 40">
                                <use href=format!("#ink-{ink}") />
                            </svg>
                        }
                    })
            }}
            {move || {
                cell_view.get().chance.map(|chance| view! { <span prop:textContent=chance.get()></span> })
            }}
        </div>
    }
}
