//! One side's board in a battle, drawn from what the rules let this device see of it.

use kletka::sea::{Action, Area, BoardView, Cell, Fleet, Opponent, Refusal, Side};
use leptos::{html, prelude::*};

use super::{sinking::SinkingCry, state::FightState};
use crate::{
    browser::sound,
    sea::{
        board::{Board, CellView, Ink, Intent, Strokes, fixed_ships, wreck},
        state::Sea,
        words,
    },
    text::Say,
};

#[component]
pub fn BattleBoard(fight: FightState, owner: Side) -> impl IntoView {
    let sea = fight.sea;
    let seen = Memo::new(move |_| sea.game().board_view(owner));
    let cell_views = Memo::new(move |_| seen.read().as_ref().map(cell_views).unwrap_or_default());
    let fleet = Memo::new(move |_| seen.read().as_ref()?.fleet);
    let wrecks =
        Memo::new(move |_| seen.read().as_ref().map(|board| board.wrecks.clone()).unwrap_or_default());
    let sunk = move || wrecks.read().iter().map(|wreck| wreck.decks).collect();
    let title = Signal::derive(move || words::fleet_title(&sea.game(), owner).get());
    let grid = NodeRef::new();
    let gestures = hatching(sea, owner, grid);
    let intent = Callback::from(move |intent: Intent, is_doubled: bool| {
        let player = sea.game().player();
        let opponent = sea.game().opponent();
        match intent {
            Intent::Reach(_) => {}
            _ if gestures.has_used(intent) => {}
            // The first half has shot, and its result must stay in view.
            Intent::Click(_) | Intent::Press(_) if is_doubled && !fight.is_marking.get_untracked() => {}
            _ if fight.is_over.get_untracked() => fight.stamp_toggled.notify(),
            // Until the boards have changed places, this is the second half of a double tap on a miss.
            _ if player == owner && fight.in_front.get_untracked() == owner => {}
            _ if player == owner && opponent == Opponent::Person => sea.refuse(Refusal::NotYourTurn),
            _ if player == owner => {}
            Intent::Click(cell) | Intent::Press(cell) if !fight.is_marking.get_untracked() => {
                sea.act(Action::Shoot(cell));
            }
            Intent::Click(cell) | Intent::Press(cell) | Intent::Other(cell) => {
                sound::play(sound::TAP);
                sea.act(Action::Mark(cell));
            }
        }
    });
    view! {
        <Board
            id=if owner == Side::First { "own" } else { "enemy" }
            title
            cell_views
            grid
            second_key="M"
            intent=Some(intent)
            is_target=Signal::derive(move || sea.game().actor() == Some(owner.other()))
            is_minor=Signal::derive(move || fight.in_front.get() != owner)
        >
            {move || fleet.get().map(|fleet| fixed_ships(fleet, sunk()))}
            <For each=move || wrecks.get() key=|wreck| wreck.decks.bits() children=wreck />
            <SinkingCry wrecks is_own=untrack(|| sea.game().is_own_board(owner)) />
        </Board>
    }
}

/// A stroke that begins on a mark rubs marks out. A cell that has been shot is passed over without a complaint.
fn hatching(sea: Sea, owner: Side, grid: NodeRef<html::Div>) -> Strokes {
    let is_open = Signal::derive(move || sea.game().actor().is_some() && sea.game().player() != owner);
    let erases = StoredValue::new(false);
    let mark = move |cell: Cell, is_first: bool| {
        let is_marked = sea.game().battle().is_some_and(|battle| battle.marks(owner.other()).has(cell));
        if is_first {
            erases.set_value(is_marked);
        }
        let is_shot = sea.game().board_view(owner).is_none_or(|board| board.chart.shot().has(cell));
        if is_open.get_untracked() && !is_shot && is_marked == erases.get_value() {
            sound::play(sound::TAP);
            sea.act(Action::Mark(cell));
        }
    };
    Strokes::new(grid, is_open, mark.into())
}

fn cell_views(board: &BoardView) -> Vec<CellView> {
    let decks = board.fleet.map(Fleet::decks).unwrap_or_default();
    let ink = |cell| match Ink::of(&board.chart, cell) {
        Some(shot) => shot,
        None if board.marks.has(cell) => Ink::Mark,
        None if board.ruled_out.has(cell) => Ink::Shade,
        None => Ink::None,
    };
    let cell_view = |cell| CellView {
        ink: ink(cell),
        deck: decks.has(cell),
        sunk: board.wrecks.iter().any(|wreck| wreck.decks.has(cell)),
        last: board.last_volley.has(cell),
        aimed: board.aimed.has(cell),
        ..CellView::default()
    };
    Area::ALL.cells().map(cell_view).collect()
}
