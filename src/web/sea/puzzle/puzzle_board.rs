//! A puzzle's board, with the counts at the heads of its lines.

use kletka::sea::{
    Area, Cell, Ship,
    puzzle::{Attempt, Hint, Line, Mark, Marks, Move, Reason, Step},
};
use leptos::prelude::*;

use crate::{
    browser::keys::on_key_down,
    sea::{
        board::{Board, CellView, Ink, Intent, Strokes, Tint, fixed_ship},
        state::Puzzles,
        words,
    },
    text::{live, sea::puzzle as t},
};

#[component]
pub fn PuzzleBoard(puzzles: Puzzles, is_solved: Memo<bool>) -> impl IntoView {
    let make = move |wish: Move| {
        if !is_solved.get_untracked() {
            puzzles.make(wish);
        }
    };
    let (grid, cursor) = (NodeRef::new(), RwSignal::<Cell>::default());
    let mark =
        move |cell: Cell, is_first: bool| make(if is_first { Move::Cycle(cell) } else { Move::DragTo(cell) });
    let strokes = Strokes::new(grid, Signal::derive(move || !is_solved.get()), mark.into());
    let intent = Callback::from(move |intent: Intent, _: bool| match intent {
        _ if strokes.has_used(intent) => {}
        Intent::Click(cell) | Intent::Press(cell) => make(Move::Cycle(cell)),
        Intent::Other(cell) => make(Move::ToggleDeck(cell)),
        Intent::Reach(_) => {}
    });
    on_key_down(move |chord, event| {
        match chord {
            "H" if event.repeat() => {}
            "H" => make(Move::Hint),
            "R" | "C" => make(Move::Flood(Line::through(cursor.get_untracked(), chord == "C"))),
            "Ctrl+Z" => make(Move::Undo),
            _ => return false,
        }
        true
    });
    let ships = Memo::new(move |_| puzzles.shown(drawn_ships).unwrap_or_default());
    let draw = |(ship, is_whole): (Ship, bool)| {
        fixed_ship(ship, None, if is_whole { "ship" } else { "ship partial" })
    };
    view! {
        <Board
            id="puzzle"
            title=t::BOARD
            cell_views=Memo::new(move |_| puzzles.shown(cell_views).unwrap_or_default())
            grid
            cursor
            second_key="D"
            intent=Some(intent)
            head=Callback::new(move |line| {
                view! { <Count puzzles line flood=move || make(Move::Flood(line)) /> }.into_any()
            })
        >
            <For
                each=move || ships.get()
                key=|&(ship, is_whole)| (ship.place(), ship.decks, is_whole)
                children=draw
            />
        </Board>
    }
}

/// The keys R and C do what a count does, so the board stays one tab stop.
#[component]
fn Count(puzzles: Puzzles, line: Line, flood: impl Fn() + 'static) -> impl IntoView {
    let standing = move |attempt: &Attempt| {
        let (clues, marks) = (attempt.puzzle().clues(), attempt.marks());
        match clues.lacking(line, marks) {
            0 => "met",
            1.. if !clues.lacks_room(line, marks) => "open",
            _ => "broken",
        }
    };
    view! {
        <button
            type="button"
            class="count"
            tabindex="-1"
            data-standing=move || puzzles.shown(standing)
            aria-label=live(move || puzzles.shown(|attempt| words::puzzle::count(attempt, line)))
            prop:textContent=live(move || {
                puzzles.shown(|attempt| attempt.puzzle().clues().count(line).to_string())
            })
            on:click=move |_| flood()
        ></button>
    }
}

/// A lone deck is not drawn as a ship until it is known to be one, nor if it is given, since its circle says as much.
fn drawn_ships(attempt: &Attempt) -> Vec<(Ship, bool)> {
    let is_given = |ship: Ship| ship.area().is_some_and(|deck| deck.meets(attempt.puzzle().clues().given()));
    attempt
        .ships()
        .into_iter()
        .filter(|&(ship, is_whole)| ship.decks > 1 || (is_whole && !is_given(ship)))
        .collect()
}

fn cell_views(attempt: &Attempt) -> Vec<CellView> {
    let marks = attempt.marks();
    let in_ships: Area = drawn_ships(attempt).iter().filter_map(|(ship, _)| ship.area()).collect();
    let pointed_at = attempt.hint().map_or(Area::NONE, Hint::cells);
    let (wrong, grounds, supposed) = match attempt.hint() {
        Some(Hint::Mistake(_)) => (pointed_at, Area::NONE, Marks::default()),
        Some(Hint::Step(Step { reason: Reason::Supposition { forced, .. }, grounds, .. })) => {
            (Area::NONE, grounds, forced)
        }
        Some(Hint::Step(step)) => (Area::NONE, step.grounds, Marks::default()),
        None => (attempt.misplaced_decks(), Area::NONE, Marks::default()),
    };
    let ink = |cell| match (attempt.puzzle().clues().piece(cell), marks.at(cell), supposed.at(cell)) {
        (Some(piece), ..) => Ink::Given(piece),
        (_, Mark::Deck, _) if !in_ships.has(cell) => Ink::Deck,
        (_, Mark::Water, _) => Ink::Water,
        (_, Mark::Blank, Mark::Deck) => Ink::SupposedDeck,
        (_, Mark::Blank, Mark::Water) => Ink::SupposedWater,
        _ => Ink::None,
    };
    let tints = [(wrong, Tint::Wrong), (pointed_at, Tint::Hinted), (grounds, Tint::Grounds)];
    let cell_view = |cell| CellView {
        ink: ink(cell),
        deck: marks.decks.has(cell),
        tint: tints.into_iter().find(|(cells, _)| cells.has(cell)).map(|(_, tint)| tint),
        ..CellView::default()
    };
    Area::ALL.cells().map(cell_view).collect()
}
