//! The screen before the battle: the player's board, the opponents, and the panel with the ways to place and the dock.

mod dragging;
mod opponents;
mod placing;
mod rules_choice;

use kletka::sea::{Action, Area, Layout, Opponent, Options, Refusal};
use leptos::prelude::*;

use self::{
    dragging::{MovableShip, listen},
    opponents::Opponents,
    placing::Placing,
    rules_choice::RulesChoice,
};
use super::{
    board::{Board, CellView, Doodle, ShipBox},
    relay::Relay,
    state::Sea,
    today::DailyNotes,
    words,
};
use crate::{
    browser::{keys::focus_soon, use_touch},
    text::{Say, live, sea as t, site},
    widgets::{Button, Choice},
};

#[component]
pub fn Setup(sea: Sea) -> impl IntoView {
    let placing = Placing::new(sea);
    listen(placing);
    let cell_views = Memo::new(move |_| {
        let decks = placing.layout.get().map(|layout| layout.decks()).unwrap_or_default();
        Area::ALL.cells().map(|cell| CellView { deck: decks.has(cell), ..CellView::default() }).collect()
    });
    let placed = move || placing.layout.get().into_iter().flat_map(Layout::placed);
    let frame = Memo::new(move |_| placing.frame());
    let framed_ship = Signal::derive(move || frame.get().map(|frame| frame.ship).unwrap_or_default());
    let misfit = untrack(|| words::reason(Refusal::DoesNotFit, sea.game().ruleset()));
    let verdict = move || frame.get().map(|frame| if frame.fits { t::FITS } else { misfit }.get());
    let intent = Some(Callback::from(move |intent, _| placing.on_board(intent)));
    view! {
        <RulesChoice sea />
        <Board
            id="own"
            title=t::YOUR_FLEET
            cell_views
            grid=placing.grid
            cursor=placing.cursor
            second_key="R"
            intent
        >
            <For each=placed key=|&index| index let:index>
                <MovableShip placing index />
            </For>
            <Show when=move || frame.get().is_some()>
                <ShipBox
                    ship=framed_ship
                    class="frame"
                    attr:data-testid="frame"
                    attr:data-fits=move || frame.get().map(|frame| frame.fits.to_string())
                />
            </Show>
            <Show when=move || sea.game().is_at_the_opening()>
                <DailyNotes sea />
            </Show>
            <p class="unseen" aria-live="polite" prop:textContent=live(verdict)></p>
        </Board>
        <div class="quay">
            <Opponents sea />
            <div class="harbour-panel">
                <Show
                    when=move || placing.layout.read().is_some()
                    fallback=move || view! { <WaysToPlace placing /> }
                >
                    <Dock placing />
                </Show>
            </div>
        </div>
    }
}

#[component]
fn WaysToPlace(placing: Placing) -> impl IntoView {
    let sea = placing.sea;
    let begin = move |action: Action, next: &'static str| {
        placing.act(action);
        focus_soon(next);
    };
    let last_fleet = move || {
        let game = sea.game();
        sea.logbook().fleets(game.ruleset()).last().copied().filter(|_| game.opponent() != Opponent::Person)
    };
    view! {
        <h2>{t::HOW_TO_PLACE}</h2>
        <div class="row">
            <Button
                label=t::AT_RANDOM
                icon="dice"
                class="main"
                press=move || begin(Action::PlaceAtRandom, ".harbour-panel .main")
            />
            <Button label=t::BY_HAND icon="hand" press=move || begin(Action::PlaceByHand, ".dock .hold") />
            {move || {
                last_fleet()
                    .map(|fleet| {
                        view! {
                            <Button
                                label=t::AS_LAST_TIME
                                icon="undo"
                                press=move || begin(Action::PlaceAs(fleet), ".harbour-panel .main")
                            />
                        }
                    })
            }}
        </div>
        <Doodle />
    }
}

#[component]
fn Dock(placing: Placing) -> impl IntoView {
    let sea = placing.sea;
    let docked = move || placing.layout.get().into_iter().flat_map(Layout::docked);
    let complete = Memo::new(move |_| docked().next().is_none());
    let by_touch = use_touch();
    let hint = move || match (complete.get(), by_touch.get()) {
        (false, false) => t::HOW_TO_DRAG,
        (false, true) => t::HOW_TO_DRAG_BY_TOUCH,
        (true, false) => t::HOW_TO_EDIT,
        (true, true) => t::HOW_TO_EDIT_BY_TOUCH,
    };
    view! {
        <p class="soft" prop:textContent=live(move || hint().get())></p>
        <div class="dock" data-testid="dock">
            <For each=docked key=|&index| index let:index>
                <MovableShip placing index />
            </For>
        </div>
        <div class="row">
            <Button
                label=t::TURN
                icon="turn"
                why_not=move || placing.picked().is_none().then_some(t::PICK_FIRST)
                press=move || placing.turn_picked()
            />
            <Button label=t::SHUFFLE icon="dice" press=move || placing.act(Action::PlaceAtRandom) />
            <Button label=t::CLEAR icon="clear" press=move || placing.act(Action::PlaceByHand) />
            <Button
                label=t::TO_THE_DOCK
                icon="anchor"
                class="bare"
                why_not=move || placing.picked().is_none().then_some(t::PICK_FIRST)
                press=move || placing.dock_picked()
            />
            <Button
                label=site::UNDO
                icon="undo"
                class="bare"
                why_not=move || (!sea.game().can_undo()).then_some(site::NOTHING_TO_UNDO)
                press=move || placing.act(Action::Undo)
            />
        </div>
        <Show when=move || complete.get()>
            <Start placing />
        </Show>
    }
}

/// Start, with the choice of silent or announced sinkings beside it.
#[component]
fn Start(placing: Placing) -> impl IntoView {
    let sea = placing.sea;
    let start = move || {
        placing.act(Action::Start);
        focus_soon(".score ~ .board:not(.minor) .grid");
    };
    let lacks_a_relay = move || sea.game().opponent() == Opponent::Online && Relay::of_the_site().is_none();
    let announce = move |index: usize| {
        let options = Options { announce: index == 1, ..sea.game().options() };
        sea.act(Action::SetOptions(options));
    };
    let is_agreed = Memo::new(move |_| {
        let game = sea.game();
        game.ruleset().always_announces()
            || (game.table().is_seat_taken() && game.opponent() != Opponent::Person)
    });
    let agreed = move || {
        let text = move || sea.game().agreed_announcing().map(|announces| words::sinkings(announces).get());
        view! { <p class="soft" prop:textContent=live(text)></p> }
    };
    view! {
        <div class="row start">
            <Button
                label=t::START
                icon="play"
                class="main"
                why_not=move || lacks_a_relay().then_some(t::friends::NO_RELAY)
                press=start
            />
            <Show when=move || !is_agreed.get() fallback=agreed>
                <Choice
                    label=t::SINKINGS
                    options=&[t::SILENT, t::ANNOUNCED]
                    chosen=move || usize::from(sea.game().options().announce)
                    choose=announce
                />
            </Show>
        </div>
    }
}
