//! The duel's board: one tab stop, with a piece for each cell that shows its fate, and the marks of the moves.

use kletka::life::{
    battle::Colour,
    duel::{Action, Cell, Draft, Fate},
};
use leptos::{html, prelude::*};
use web_sys::{KeyboardEvent, MouseEvent};

use super::{state::DuelSession, words};
use crate::{
    browser::{
        keys::{arrow, offer},
        sound,
    },
    text::{Say, Text, life::duel as t, live},
};

const SQUARE: &str = "h1v1h-1z";
const SLASH: &str = "m.16 .84 .68-.68";

#[component]
pub fn Board(duel: DuelSession) -> impl IntoView {
    let node = NodeRef::<html::Div>::new();
    let size = Memo::new(move |_| duel.table().size());
    let nearest = move |x: i32, y: i32| {
        let [right, bottom] = size.get().map(|side| i32::from(side) - 1);
        Cell::at(x.clamp(0, right) as u8, y.clamp(0, bottom) as u8).unwrap_or_default()
    };
    // The cursor starts in the middle, and stays in view when the lesson shows only a corner of the board.
    let pointed = RwSignal::new(None::<Cell>);
    let cursor = Memo::new(move |_| {
        let [x, y] = pointed.get().map_or(size.get().map(|side| side / 2), |cell| [cell.x(), cell.y()]);
        nearest(x.into(), y.into())
    });
    let press = move |cell: Cell| {
        pointed.set(Some(cell));
        if duel.why_not(Action::Press(cell)).is_none() {
            sound::play(sound::TAP);
        }
        duel.act(Action::Press(cell));
    };
    let on_click = move |event: MouseEvent| {
        let Some(bounds) = node.get().map(|node| node.get_bounding_client_rect()) else { return };
        let square = bounds.width() / f64::from(size.get()[0]);
        let along = |pixel: i32, start: f64| ((f64::from(pixel) + 0.5 - start) / square) as i32;
        let cell = nearest(along(event.client_x(), bounds.left()), along(event.client_y(), bounds.top()));
        // The second half of a double click would take back what the first has chosen.
        if event.detail() < 2 || cell != cursor.get() {
            press(cell);
        }
    };
    let on_key = move |event: KeyboardEvent| {
        offer(&event, |chord, _| {
            let cell = cursor.get();
            match (chord, arrow(chord)) {
                (_, Some((x, y))) => {
                    pointed.set(Some(nearest(i32::from(cell.x()) + x, i32::from(cell.y()) + y)))
                }
                ("Enter" | "Space", _) => press(cell),
                _ => return false,
            }
            true
        });
    };
    let described =
        move || pointed.get().map(|_| words::cell(cursor.get(), duel.preview().fate(cursor.get())).get());
    view! {
        <div
            node_ref=node
            class="duel-board"
            role="application"
            tabindex="0"
            aria-label=t::BOARD
            on:click=on_click
            on:keydown=on_key
        >
            <svg viewBox=move || format!("0 0 {} {}", size.get()[0], size.get()[1]) aria-hidden="true">
                <rect class="ground" width="100%" height="100%" />
                <path class="affected" d=move || repeated(SQUARE, |cell| duel.preview().is_affected(cell)) />
                {Cell::all().map(|cell| view! { <Piece duel cell /> }).collect_view()}
                <path
                    class="slashes"
                    d=move || repeated(SLASH, |cell| matches!(duel.preview().fate(cell), Fate::Dies(_)))
                />
                <Marks duel />
                <use class="cursor" href="#duel-cursor" transform=move || place(cursor.get()) />
            </svg>
        </div>
        <p class="unseen" aria-live="polite" data-testid="cursor" prop:textContent=live(described)></p>
    }
}

fn place(cell: Cell) -> String {
    format!("translate({} {})", cell.x(), cell.y())
}

/// A path that has the same shape on each cell that is picked. The shape starts at the cell's top left.
fn repeated(shape: &str, is_picked: impl Fn(Cell) -> bool) -> String {
    Cell::all()
        .filter(|&cell| is_picked(cell))
        .map(|cell| format!("M{} {}{shape}", cell.x(), cell.y()))
        .collect()
}

/// Every cell keeps its element, so that the style sheet can grow and shrink the piece from one fate to the next.
#[component]
fn Piece(duel: DuelSession, cell: Cell) -> impl IntoView {
    let look = Memo::new(move |before: Option<&(&str, Colour)>| match duel.preview().fate(cell) {
        // A piece that has died keeps its colour while it shrinks away.
        Fate::StaysEmpty => ("stays-empty", before.map_or(Colour::White, |&(_, colour)| colour)),
        Fate::IsBorn(colour) => ("is-born", colour),
        Fate::Survives(colour) => ("survives", colour),
        Fate::Dies(colour) => ("dies", colour),
    });
    let class = move || look.with(|&(fate, colour)| format!("piece {fate} {}", words::class(colour)));
    view! { <rect class=class x=cell.x() y=cell.y() width="1" height="1" /> }
}

/// The lesson's hints, the last move and the move being chosen, as drawings of `art/life/duel.svg`.
#[component]
fn Marks(duel: DuelSession) -> impl IntoView {
    let marks = move || {
        let (table, draft) = (duel.table(), duel.preview().draft);
        let last = table.last_move().map_or(Draft::Empty, Draft::from);
        let layers = [
            ("#duel-hint", table.hints()),
            ("#duel-last", last.added().into_iter().chain(last.removed()).collect()),
            ("#duel-added", draft.added().into_iter().collect()),
            ("#duel-removed", draft.removed()),
        ];
        layers
            .into_iter()
            .flat_map(|(drawing, cells)| cells.into_iter().map(move |cell| (drawing, cell)))
            .collect::<Vec<_>>()
    };
    view! {
        <For each=marks key=|&mark| mark let((drawing, cell))>
            <g transform=place(cell)>
                <use class="mark" href=drawing />
            </g>
        </For>
    }
}

/// What the squares and marks mean.
#[component]
pub fn Legend() -> impl IntoView {
    let piece = |class: &'static str| view! { <rect class=class width="1" height="1" /> };
    let path = |class: &'static str, shape| view! { <path class=class d=format!("M0 0{shape}") /> };
    let entry = |meaning: Text, drawing: AnyView| {
        view! {
            <li>
                <svg viewBox="0 0 1 1" aria-hidden="true">
                    <rect class="ground" width="1" height="1" />
                    {drawing}
                </svg>
                {meaning}
            </li>
        }
    };
    view! {
        <ul class="duel-legend">
            {entry(t::WILL_DIE, (piece("piece dies white"), path("slashes", SLASH)).into_any())}
            {entry(t::WILL_BE_BORN, piece("piece is-born black").into_any())}
            {entry(t::CHANGED, path("affected", SQUARE).into_any())}
            {entry(t::LAST_MOVE, view! { <use href="#duel-last" /> }.into_any())}
        </ul>
    }
}
