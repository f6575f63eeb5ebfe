//! A friend far away: links to send and open, the wait for an answer, and the line to the relay.

mod connection;
mod incoming_links;
mod qr_code;
mod relay;
mod send_link;
mod waiting;

use kletka::sea::{Opponent, Side, Stage, online::Status};
use leptos::prelude::*;

pub use self::{incoming_links::IncomingLinks, relay::Relay, send_link::SendLink, waiting::Waiting};
use super::{state::Sea, words};
use crate::{
    browser::title,
    text::{Say, live, sea::friends as t},
};

/// How things stand between this page and a friend online.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Contact {
    NoRelay,

    /// Another tab of this browser is playing.
    Elsewhere,
    Relay(Status),
}

impl Default for Contact {
    fn default() -> Self {
        Self::Relay(Status::Connecting)
    }
}

/// Connects while an invitation is due or a match needs the relay.
pub fn connect_when_needed(sea: Sea) {
    let is_online = Memo::new(move |_| {
        let game = sea.game();
        let is_inviting = game.opponent() == Opponent::Online && matches!(game.stage(), Stage::Waiting(_));
        is_inviting || game.matches_to_connect().next().is_some()
    });
    Effect::new(move |_| is_online.get().then(|| untrack(|| connect(sea))));
    let turn = Memo::new(move |_| {
        let game = sea.game();
        game.table().online().and(game.battle()).and(game.actor())
    });
    title::show(move || {
        turn.get().map(|side| if side == Side::First { t::TITLE_YOUR_SHOT } else { t::TITLE_THEIR_SHOT })
    });
}

fn connect(sea: Sea) {
    match Relay::of_the_site() {
        Some(relay) => connection::keep(sea, relay),
        None => sea.contact.set(Contact::NoRelay),
    }
}

/// Says whether the friend is there, or why that cannot be known.
#[component]
pub fn Presence(sea: Sea) -> impl IntoView {
    view! {
        <p
            class="presence"
            class:here=move || sea.contact.get() == Contact::Relay(Status::FriendIsHere)
            data-testid="presence"
            role="status"
            prop:textContent=live(move || words::presence(&sea.game(), sea.contact.get()).get())
        ></p>
    }
}
