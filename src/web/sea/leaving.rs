//! The ways out of a game.

use kletka::sea::{Action, Opponent, Side, online::Match};
use leptos::prelude::*;

use super::{state::Sea, words};
use crate::{
    browser::keys::focus_soon,
    text::{
        Say, Text,
        sea::{self as t, friends},
        site,
    },
    widgets::{Button, Dialog},
};

fn clear_the_table(sea: Sea, action: Action) {
    sea.act(action);
    focus_soon(".harbour-panel .main");
}

/// Ends a game with a friend. The player is asked first, unless the game cannot go on anyway.
#[component]
pub fn Leave(sea: Sea) -> impl IntoView {
    let open = RwSignal::new(false);
    let leave = move || clear_the_table(sea, Action::Leave);
    let press = move || {
        let is_closed = sea.game().table().online().is_some_and(Match::is_closed);
        if is_closed { leave() } else { open.set(true) }
    };
    let warning = untrack(|| words::loss_on_leaving(sea.game().opponent()));
    view! {
        <Button label=friends::LEAVE icon="close" press />
        <LeaveDialog sea open title=friends::REALLY_LEAVE warning>
            <Button label=friends::END_THE_GAME icon="flag" press=leave />
        </LeaveDialog>
    }
}

/// Leaves a day's fleet before the first shot or after the last, which loses nothing.
#[component]
pub fn Back(sea: Sea) -> impl IntoView {
    view! { <Button label=t::daily::BACK icon="return" press=move || clear_the_table(sea, Action::Leave) /> }
}

/// Two people at one device are asked which of them gives up.
#[component]
pub fn Resign(sea: Sea) -> impl IntoView {
    let open = RwSignal::new(false);
    let opponent = untrack(|| sea.game().opponent());
    let is_shared = opponent == Opponent::Person;
    let title = if is_shared { friends::WHO_GIVES_UP } else { t::REALLY_RESIGN };
    let warning = match opponent {
        Opponent::Challenge => Some(friends::GIVING_UP_A_CHALLENGE),
        Opponent::Daily => Some(t::daily::GIVING_UP),
        _ => None,
    };
    let answer = move |side: Side| {
        let label = Signal::derive(move || {
            let named = friends::GIVES_UP.with(&[&words::name(&sea.game(), side)]);
            if is_shared { named.get() } else { t::STRIKE_THE_FLAG.get() }
        });
        view! { <Button label icon="flag" press=move || sea.act(Action::Resign(side)) /> }
    };
    view! {
        <Button label=t::RESIGN icon="flag" press=move || open.set(true) />
        <LeaveDialog sea open title warning>
            {answer(Side::First)}
            {is_shared.then(|| answer(Side::Second))}
        </LeaveDialog>
    }
}

/// Asks before a challenge's result that the friend has not been sent is thrown away.
#[component]
pub fn UnsentResult(sea: Sea, open: RwSignal<bool>, is_sending: RwSignal<bool>) -> impl IntoView {
    let send = move || {
        open.set(false);
        is_sending.set(true);
    };
    view! {
        <LeaveDialog sea open title=friends::RESULT_IS_UNSENT warning=Some(friends::ONLY_THE_LINK_TELLS)>
            <Button label=friends::SEND_IT_NOW icon="share" press=send />
            <Button
                label=friends::DISCARD_IT
                icon="clear"
                press=move || clear_the_table(sea, Action::Leave)
            />
        </LeaveDialog>
    }
}

/// Asks before a game is given up, and offers to keep it for later instead. The children are the other answers.
#[component]
fn LeaveDialog(
    sea: Sea,
    open: RwSignal<bool>,
    title: Text,
    warning: Option<Text>,
    children: ChildrenFn,
) -> impl IntoView {
    view! {
        <Dialog open title>
            {warning.map(|warning| view! { <p>{warning}</p> })}
            <div class="row">
                {children()}
                <Button
                    label=t::PUT_ASIDE
                    icon="clock"
                    press=move || clear_the_table(sea, Action::PutAside)
                /> <Button label=site::CANCEL press=move || open.set(false) />
            </div>
        </Dialog>
    }
}
