//! The buttons during a battle, and after it.

use kletka::sea::{Action, Game, Level, Opponent, Side, Turn, online::Match};
use leptos::prelude::*;

use super::state::FightState;
use crate::{
    browser::keys::{focus_soon, on_key_down},
    sea::{
        leaving::{Back, Leave, Resign, UnsentResult},
        remote::SendLink,
        state::Sea,
        words,
    },
    text::{
        Say, Text,
        sea::{self as t, friends, rulesets},
    },
    widgets::{Button, Dialog},
};

#[component]
pub fn BattleButtons(fight: FightState) -> impl IntoView {
    let FightState { sea, is_marking, .. } = fight;
    let is_daily = untrack(|| sea.game().opponent() == Opponent::Daily);
    let is_salvo = untrack(|| sea.game().ruleset().turn() == Turn::Salvo);
    view! {
        {is_salvo.then(|| view! { <FireButton sea /> })}
        <Button
            label=t::MARK
            icon="pen"
            pressed=move || is_marking.get()
            press=move || is_marking.update(|marking| *marking = !*marking)
        />
        <Show when=move || sea.game().can_leave() fallback=move || view! { <Resign sea /> }>
            {if is_daily { view! { <Back sea /> }.into_any() } else { view! { <Leave sea /> }.into_any() }}
        </Show>
    }
}

#[component]
fn FireButton(sea: Sea) -> impl IntoView {
    let fire = move || {
        sea.act(Action::Fire);
        focus_soon(".board:not(.minor) .grid");
    };
    on_key_down(move |chord, event| {
        if chord == "F" && !event.repeat() {
            fire();
        }
        chord == "F"
    });
    let why_not = move || {
        let game = sea.game();
        game.why_not_fire().map(|refusal| words::reason(refusal, game.ruleset()))
    };
    view! { <Button label=rulesets::FIRE icon="bolt" class="main fire" why_not key="F" press=fire /> }
}

/// The level that is on offer after a battle with the computer: the next up after a win, and else the next down.
fn next_rank(game: &Game) -> Option<Level> {
    let Opponent::Computer(level) = game.opponent() else { return None };
    if game.table().winner()? == Side::First { level.stronger() } else { level.weaker() }
}

fn why_not_again(game: &Game) -> Option<Text> {
    let is_closed = game.table().online()?.is_closed();
    (!game.can_play_again()).then_some(if is_closed {
        friends::MATCH_IS_OVER
    } else {
        friends::AWAITS_REVEAL
    })
}

#[component]
pub fn ResultButtons(fight: FightState) -> impl IntoView {
    let FightState { sea, is_reviewing, .. } = fight;
    let is_asking = RwSignal::new(false);
    let again = move || {
        if sea.game().table().has_unsent_result() {
            return is_asking.set(true);
        }
        sea.act(Action::PlayAgain);
        focus_soon(".harbour-panel .main");
    };
    let rank = untrack(|| next_rank(&sea.game())).map(|level| {
        let label = Signal::derive(move || t::NEXT_RANK.with(&[&words::level(level)]).get());
        let press = move || {
            again();
            sea.act(Action::SetOpponent(Opponent::Computer(level)));
        };
        view! { <Button label icon="crown" press /> }
    });
    let result = untrack(|| sea.game().link());
    let (label, can_leave) = match untrack(|| sea.game().opponent()) {
        Opponent::Online => (friends::REMATCH, true),
        Opponent::Challenge if result.is_none() => (friends::SEND_ONE_BACK, true),
        _ => (t::PLAY_AGAIN, false),
    };
    let label = Signal::derive(move || {
        let is_wanted = sea.game().table().online().is_some_and(Match::friend_wants_a_rematch);
        if is_wanted { friends::ACCEPT_THE_REMATCH } else { label }.get()
    });
    let sending = result.map(|link| {
        let open = RwSignal::new(false);
        view! {
            <Button
                label=friends::SEND_THE_RESULT
                icon="share"
                class:main=move || !open.get()
                press=move || open.set(true)
            />
            <Dialog open title=friends::SEND_THE_RESULT>
                <SendLink link sent=move || sea.act(Action::ResultWasSent) />
            </Dialog>
            <UnsentResult sea open=is_asking is_sending=open />
        }
    });
    view! {
        {sending}
        <Button
            label
            icon="reset"
            class=if result.is_some() { "" } else { "main" }
            why_not=move || why_not_again(&sea.game())
            press=again
        />
        {rank}
        <Button label=t::REVIEW icon="chart" press=move || is_reviewing.set(true) />
        {can_leave.then(|| view! { <Leave sea /> })}
    }
}
