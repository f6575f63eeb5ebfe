//! The ways out of a game, and back into one that was put aside.

use kletka::sea::{Action, Opponent, Table, online::Match};
use leptos::prelude::*;

use super::{state::Sea, words};
use crate::{
    browser::keys::focus_soon,
    text::{
        Say, Text, live,
        sea::{self as t, friends},
        site,
    },
    widgets::{Button, Dialog},
};

/// Ends a game with a friend. It asks first, unless the game cannot go on anyway.
#[component]
pub fn Leave(sea: Sea) -> impl IntoView {
    let open = RwSignal::new(false);
    let leave = move || {
        sea.leave();
        focus_soon(".harbour-panel .main");
    };
    let press = move || {
        let is_closed = sea.game().table().online().is_some_and(Match::is_closed);
        if is_closed { leave() } else { open.set(true) }
    };
    let warning = |opponent| match opponent {
        Opponent::Computer(_) => None,
        Opponent::Person => Some(friends::LEAVING_A_PERSON),
        Opponent::Online => Some(friends::LEAVING_ONLINE),
        Opponent::Challenge => Some(friends::LEAVING_A_CHALLENGE),
    };
    view! {
        <Button label=friends::LEAVE icon="close" press />
        <Parting sea open title=friends::REALLY_LEAVE warning yes=friends::END_THE_GAME agree=leave />
    }
}

#[component]
pub fn Resign(sea: Sea) -> impl IntoView {
    let open = RwSignal::new(false);
    let warning = |opponent| (opponent == Opponent::Challenge).then_some(friends::GIVING_UP_A_CHALLENGE);
    let agree = move || sea.act(Action::Resign);
    view! {
        <Button label=t::RESIGN icon="flag" press=move || open.set(true) />
        <Parting sea open title=t::REALLY_RESIGN warning yes=t::STRIKE_THE_FLAG agree />
    }
}

/// Asks before a game is given up, and offers to keep it for later instead.
#[component]
fn Parting(
    sea: Sea,
    open: RwSignal<bool>,
    title: Text,
    warning: fn(Opponent) -> Option<Text>,
    yes: Text,
    #[prop(into)] agree: Callback<()>,
) -> impl IntoView {
    let put_aside = move || {
        sea.act(Action::PutAside);
        focus_soon(".harbour-panel .main");
    };
    view! {
        <Dialog open title>
            {untrack(|| warning(sea.game().opponent())).map(|warning| view! { <p>{warning}</p> })}
            <div class="row">
                <Button label=yes icon="flag" press=agree />
                <Button label=t::PUT_ASIDE icon="clock" press=put_aside />
                <Button label=site::CANCEL press=move || open.set(false) />
            </div>
        </Dialog>
    }
}

/// The games that were put aside. It is not there while there are none.
#[component]
pub fn Unfinished(sea: Sea) -> impl IntoView {
    let open = RwSignal::new(false);
    let count = Memo::new(move |_| sea.game().aside().len());
    let line = move |index: usize| {
        let about = move || {
            let game = sea.game();
            game.aside().get(index).map(|table: &Table| words::unfinished(&game, table).get())
        };
        let resume = move || {
            open.set(false);
            sea.act(Action::Resume(index));
        };
        view! {
            <li>
                <span prop:textContent=live(about)></span>
                <Button label=t::RESUME icon="play" press=resume />
            </li>
        }
    };
    view! {
        <Show when=move || count.get() != 0>
            <Button label=t::UNFINISHED icon="clock" class="link" press=move || open.set(true) />
            <Dialog open title=t::UNFINISHED_GAMES>
                <ul class="unfinished">{move || (0..count.get()).rev().map(line).collect_view()}</ul>
            </Dialog>
        </Show>
    }
}
