//! The battle: both boards, the list of the enemy's fleet, and the buttons.

mod review;

use kletka::sea::{Action, Area, Battle, BoardView, Fleet, SHIPS, Side};
use leptos::prelude::*;

use self::review::Review;
use super::{
    board::{Anchored, Board, Face, Hull, Ink, Intent},
    state::Sea,
    words,
};
use crate::{
    browser::{keys::focus_soon, sound},
    text::{Say, sea as t},
    widgets::{Button, Question},
};

#[component]
pub fn Fight(sea: Sea) -> impl IntoView {
    let viewer = Memo::new(move |_| sea.game().viewer().unwrap_or(Side::First));
    let is_over = Memo::new(move |_| sea.game().actor().is_none());
    let marking = RwSignal::new(false);
    let reviewing = RwSignal::new(false);
    let on_enemy = move |intent: Intent| match intent {
        Intent::Click(cell) | Intent::Press(cell) if !marking.get_untracked() => sea.act(Action::Shoot(cell)),
        Intent::Click(cell) | Intent::Press(cell) | Intent::Other(cell) => {
            sound::play(sound::TAP);
            sea.act(Action::Mark(cell));
        }
        Intent::Reach(_) => {}
    };
    let boards = move || {
        let own = viewer.get();
        view! {
            <Waters sea owner=own id="own" />
            <Waters sea owner=own.other() id="enemy" intent=on_enemy />
            <Checklist sea side=own />
            <div class="sea-actions row">
                <Show when=move || is_over.get() fallback=move || view! { <Orders sea marking /> }>
                    <Aftermath sea reviewing />
                </Show>
            </div>
        }
    };
    view! {
        <Show when=move || reviewing.get() && is_over.get() fallback=boards>
            <Review sea reviewing />
        </Show>
    }
}

/// One side's board, drawn from what the rules let the viewer see of it.
#[component]
fn Waters(
    sea: Sea,
    owner: Side,
    id: &'static str,
    #[prop(optional, into)] intent: Option<Callback<(Intent,)>>,
) -> impl IntoView {
    let seen = Memo::new(move |_| sea.game().board_view(owner));
    let faces = Memo::new(move |_| seen.get().map(faces).unwrap_or_default());
    let fleet = Memo::new(move |_| seen.get().and_then(|board| board.fleet));
    let ships = move || {
        let ships = fleet.get().map(Fleet::ships).unwrap_or_default();
        ships.into_iter().map(|ship| view! { <Anchored ship /> }).collect_view()
    };
    let title = Signal::derive(move || words::fleet_title(&sea.game(), owner).get());
    view! {
        <Board id title faces second_key="M" intent>
            {ships}
        </Board>
    }
}

fn faces(board: BoardView) -> Vec<Face> {
    let decks = board.fleet.map(Fleet::decks).unwrap_or_default();
    let ink = |cell| match Ink::of(&board.chart, cell) {
        Some(shot) => shot,
        None if board.marks.has(cell) => Ink::Mark,
        None if board.ruled_out.has(cell) => Ink::Shade,
        None => Ink::None,
    };
    let face = |cell| Face {
        ink: ink(cell),
        deck: decks.has(cell),
        last: board.last_shot == Some(cell),
        ..Face::default()
    };
    Area::ALL.cells().map(face).collect()
}

/// The player's own notes. The game ticks nothing off.
#[component]
fn Checklist(sea: Sea, side: Side) -> impl IntoView {
    let entry = move |(index, decks): (usize, u8)| {
        let ticked = move || {
            sea.game().battle().is_some_and(|battle: &Battle| battle.is_ticked(side, index)).to_string()
        };
        let tick = move |_| {
            sound::play(sound::TAP);
            sea.act(Action::Tick(index));
        };
        view! {
            <button
                type="button"
                aria-pressed=ticked
                aria-label=move || t::SHIP.with(&[&decks]).get()
                on:click=tick
            >
                <Hull decks />
            </button>
        }
    };
    view! {
        <div class="checklist" role="group" aria-label=t::CHECKLIST title=t::CHECKLIST>
            {SHIPS.into_iter().enumerate().map(entry).collect_view()}
        </div>
    }
}

#[component]
fn Orders(sea: Sea, marking: RwSignal<bool>) -> impl IntoView {
    let asking = RwSignal::new(false);
    let must_pass = Memo::new(move |_| sea.game().awaits_hand_over());
    let pass = move || {
        focus_soon(".sea-actions .main");
        view! { <Button label=t::HAND_OVER icon="step" class="main" press=move || sea.act(Action::HandOver) /> }
    };
    view! {
        {move || must_pass.get().then(pass)}
        <Button
            label=t::MARK
            icon="pen"
            pressed=move || marking.get()
            press=move || marking.update(|marking| *marking = !*marking)
        />
        <Button label=t::RESIGN icon="flag" press=move || asking.set(true) />
        <Question
            open=asking
            title=t::REALLY_RESIGN
            yes=t::STRIKE_THE_FLAG
            icon="flag"
            agree=move || sea.act(Action::Resign)
        />
    }
}

#[component]
fn Aftermath(sea: Sea, reviewing: RwSignal<bool>) -> impl IntoView {
    let again = move || {
        sea.act(Action::PlayAgain);
        focus_soon(".harbour-panel .main");
    };
    view! {
        <Button label=t::PLAY_AGAIN icon="reset" class="main" press=again />
        <Button label=t::REVIEW icon="chart" press=move || reviewing.set(true) />
    }
}
