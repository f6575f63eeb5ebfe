//! The battle: both boards, the list of the enemy's fleet, and the buttons.

mod review;

use kletka::sea::{Action, Area, Battle, Game, Opponent, SHIPS, Side};
use leptos::prelude::*;

use self::review::Review;
use super::{
    board::{Anchored, Board, Face, Hull, Ink, Intent},
    state::Sea,
    words,
};
use crate::{
    browser::{keys::focus_soon, sound},
    text::{Say, sea as t, site},
    widgets::{Button, Dialog},
};

#[component]
pub fn Fight(sea: Sea) -> impl IntoView {
    let viewer = Memo::new(move |_| sea.game.read().viewer().unwrap_or(Side::First));
    let is_over = Memo::new(move |_| sea.game.read().actor().is_none());
    let (marking, reviewing) = (RwSignal::new(false), RwSignal::new(false));
    let on_enemy = move |intent: Intent| match intent {
        Intent::Click(cell) | Intent::Press(cell) if !marking.get_untracked() => sea.act(Action::Shoot(cell)),
        Intent::Click(cell) | Intent::Press(cell) | Intent::Other(cell) => {
            sound::play(sound::TAP);
            sea.act(Action::Mark(cell));
        }
        Intent::Reach(_) => {}
    };
    let boards = move || {
        let (own, enemy) = (viewer.get(), viewer.get().other());
        let faces = move |owner: Side| Memo::new(move |_| faces(&sea.game.read(), owner, own));
        let title = move |owner: Side| {
            Signal::derive(move || match sea.game.read() {
                game if owner == own && game.opponent() != Opponent::Person => t::YOUR_FLEET.get(),
                game => words::name(&game, owner).get(),
            })
        };
        view! {
            <Board id="own" title=title(own) faces=faces(own)>
                <Ships sea owner=own />
            </Board>
            <Board id="enemy" title=title(enemy) faces=faces(enemy) second_key="KeyM" intent=on_enemy>
                <Show when=move || is_over.get()>
                    <Ships sea owner=enemy />
                </Show>
            </Board>
            <Checklist sea side=own />
            <div class="sea-actions row">
                <Show when=move || is_over.get() fallback=move || view! { <Orders sea marking /> }>
                    <Aftermath sea reviewing />
                </Show>
            </div>
        }
    };
    view! {
        <Show when=move || reviewing.get() fallback=boards>
            <Review sea reviewing />
        </Show>
    }
}

/// The board of `owner`, as `viewer` may see it.
fn faces(game: &Game, owner: Side, viewer: Side) -> Vec<Face> {
    let (Some(battle), shooter) = (game.battle(), owner.other()) else { return Vec::new() };
    let (chart, last) = (battle.chart(shooter), battle.shots_by(shooter).last().map(|shot| shot.cell));
    let decks =
        if owner == viewer || battle.winner().is_some() { battle.fleet(owner).decks() } else { Area::NONE };
    let (noted, note) = match game.opponent() {
        _ if shooter == viewer => (battle.marks(shooter) | game.auto_marks(shooter), Ink::Mark),
        Opponent::Computer(_) => (chart.ruled_out(), Ink::Shade),
        Opponent::Person => (Area::NONE, Ink::None),
    };
    let face = |cell| Face {
        ink: Ink::of(chart, cell).unwrap_or(if noted.has(cell) { note } else { Ink::None }),
        deck: decks.has(cell),
        last: last == Some(cell),
        ..Face::default()
    };
    Area::ALL.cells().map(face).collect()
}

#[component]
fn Ships(sea: Sea, owner: Side) -> impl IntoView {
    let ships =
        sea.game.read_untracked().battle().map(|battle| battle.fleet(owner).ships()).unwrap_or_default();
    ships.into_iter().map(|ship| view! { <Anchored ship /> }).collect_view()
}

/// The player's own notes. The game ticks nothing off.
#[component]
fn Checklist(sea: Sea, side: Side) -> impl IntoView {
    let entry = move |(index, decks): (usize, u8)| {
        let ticked = move || {
            sea.game.read().battle().is_some_and(|battle: &Battle| battle.is_ticked(side, index)).to_string()
        };
        let tick = move |_| {
            sound::play(sound::TAP);
            sea.act(Action::Tick(index));
        };
        view! {
            <button type="button" aria-pressed=ticked aria-label=move || t::SHIP.with(&[&decks]).get() on:click=tick>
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
    let (asking, must_pass) = (RwSignal::new(false), Memo::new(move |_| sea.game.read().awaits_hand_over()));
    let pass = move || {
        focus_soon(".sea-actions .main");
        view! { <Button label=t::HAND_OVER icon="step" class="main" press=move || sea.act(Action::HandOver) /> }
    };
    view! {
        {move || must_pass.get().then(pass)}
        <Button label=t::MARK icon="pen" pressed=move || marking.get() press=move || marking.update(|marking| *marking ^= true) />
        <Button label=t::RESIGN icon="flag" press=move || asking.set(true) />
        <Dialog open=asking title=t::REALLY_RESIGN>
            <div class="row">
                <Button label=t::STRIKE_THE_FLAG icon="flag" press=move || sea.act(Action::Resign) />
                <Button label=site::CANCEL press=move || asking.set(false) />
            </div>
        </Dialog>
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
