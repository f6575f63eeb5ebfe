//! A friend far away: links to send and open, the wait for an answer, and the line to the relay.

mod connection;
mod incoming_links;
mod presence;
mod qr_code;

mod send_link;
mod waiting;

use kletka::sea::Side;
use leptos::prelude::*;

pub use self::{incoming_links::IncomingLinks, presence::Presence, send_link::SendLink, waiting::Waiting};
use super::{
    relay::{Contact, Relay},
    state::Sea,
};
use crate::{browser::title, text::sea::friends as t};

/// Connects while an invitation is due or a match needs the relay.
pub fn connect_when_needed(sea: Sea) {
    let is_online = Memo::new(move |_| sea.game().needs_the_relay());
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
