//! One cell of a board: its ink, and its words for a screen reader.

use kletka::sea::{Cell, Chart, Percent, puzzle::Piece};
use leptos::prelude::*;

use crate::text::{
    Say, Text,
    sea::{self as t, puzzle},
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
    /// The rest are a puzzle's. A deck has ink of its own only until it is drawn as part of a ship.
    Deck,
    Water,
    Given(Piece),
    SupposedDeck,
    SupposedWater,
}

impl Ink {
    pub fn of(chart: &Chart, cell: Cell) -> Option<Self> {
        chart.hits.has(cell).then_some(Self::Hit).or(chart.misses.has(cell).then_some(Self::Miss))
    }

    /// The id of the ink's drawing, and its label.
    fn look(self) -> Option<(&'static str, Option<Text>)> {
        let (id, label) = match self {
            Self::None => return None,
            Self::Deck => return Some(("deck", None)),
            Self::Miss => ("miss", t::MISS),
            Self::Hit => ("hit", t::HIT),
            Self::Mark => ("mark", t::NO_SHIP_HERE),
            Self::Shade => ("shade", t::RULED_OUT),
            Self::Water => ("water", puzzle::WATER),
            Self::Given(Piece::Water) => ("given-water", puzzle::GIVEN_WATER),
            Self::Given(Piece::OneDecker) => ("given-one", puzzle::GIVEN_ONE_DECKER),
            Self::Given(Piece::LeftEnd) => ("given-left", puzzle::GIVEN_LEFT_END),
            Self::Given(Piece::RightEnd) => ("given-right", puzzle::GIVEN_RIGHT_END),
            Self::Given(Piece::TopEnd) => ("given-top", puzzle::GIVEN_TOP_END),
            Self::Given(Piece::BottomEnd) => ("given-bottom", puzzle::GIVEN_BOTTOM_END),
            Self::Given(Piece::Middle) => ("given-middle", puzzle::GIVEN_MIDDLE),
            Self::SupposedDeck => ("supposed-deck", puzzle::WOULD_BE_A_DECK),
            Self::SupposedWater => ("supposed-water", puzzle::WOULD_BE_WATER),
        };
        Some((id, Some(label)))
    }
}

/// How a puzzle makes a cell stand out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tint {
    /// A hint's reason speaks of the cell.
    Grounds,
    Hinted,
    Wrong,
}

impl Tint {
    fn look(self) -> (&'static str, Option<Text>) {
        match self {
            Self::Grounds => ("grounds", None),
            Self::Hinted => ("hinted", Some(puzzle::HINTED)),
            Self::Wrong => ("wrong", Some(puzzle::WRONG)),
        }
    }
}

/// All that a cell shows.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct CellView {
    pub ink: Ink,
    /// Whether a ship that is on show has a deck here.
    pub deck: bool,
    /// Whether a ship that has been announced as sunk lay here.
    pub sunk: bool,
    pub last: bool,
    /// Whether a shot is on its way here.
    pub aimed: bool,
    /// A review shows the chance of a hit, and marks the best cell.
    pub chance: Option<Percent>,
    pub best: bool,
    pub tint: Option<Tint>,
}

#[component]
pub(super) fn Square(
    id: &'static str,
    cell: Cell,
    cell_views: Memo<Vec<CellView>>,
    cursor: RwSignal<Cell>,
) -> impl IntoView {
    let cell_view = Memo::new(move |_| cell_views.read().get(cell.index()).copied().unwrap_or_default());
    let ink = move || cell_view.get().ink.look().map(|(id, _)| id);
    let heat = move || match cell_view.get().chance {
        Some(Percent::Whole(percent)) => percent.to_string(),
        Some(Percent::BelowOne) | None => "0".to_owned(),
    };
    let label = move || {
        let CellView { ink, deck, sunk, last, aimed, chance, best, tint } = cell_view.get();
        let facts = [
            deck.then_some(t::DECK),
            ink.look().and_then(|(_, label)| label),
            sunk.then_some(t::SUNK),
            last.then_some(t::LAST_SHOT),
            aimed.then_some(t::AIMED),
            best.then_some(t::BEST_CELL),
            tint.and_then(|tint| tint.look().1),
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
            data-tint=move || cell_view.get().tint.map(|tint| tint.look().0)
            class:last=move || cell_view.get().last
            class:wrecked=move || cell_view.get().sunk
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
