//! What the page has to say to the player.

use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    browser::{links, sound},
    text::{Phrase, Text, site},
};

/// A step that a message proposes.
#[derive(Clone)]
pub struct Offer {
    pub label: Text,
    pub accept: Arc<dyn Fn() + Send + Sync>,
}

#[derive(Clone, Copy)]
pub struct Status {
    message: RwSignal<Option<Phrase>>,
    offers: RwSignal<Vec<Offer>>,
}

impl Status {
    pub(super) fn new() -> Self {
        Self { message: RwSignal::new(None), offers: RwSignal::default() }
    }

    pub fn message(self) -> Option<Phrase> {
        self.message.get()
    }

    pub fn offers(self) -> Vec<Offer> {
        self.offers.get()
    }

    pub fn say(self, message: impl Into<Phrase>) {
        self.message.set(Some(message.into()));
        self.withdraw_offers();
    }

    /// Changes the message, and leaves its buttons.
    pub(super) fn reword(self, message: impl Into<Phrase>) {
        self.message.set(Some(message.into()));
    }

    pub fn complain(self, message: impl Into<Phrase>) {
        sound::play(sound::REFUSAL);
        self.say(message);
    }

    /// Adds a button to the message that is on show, until the next message.
    pub fn propose(self, label: Text, accept: impl Fn() + Send + Sync + 'static) {
        self.offers.write().push(Offer { label, accept: Arc::new(accept) });
    }

    /// Says that a worker has failed. After a new release, only a reload can fetch its script.
    pub(super) fn offer_a_reload(self, failure: Text) {
        self.complain(failure);
        self.propose(site::RELOAD_THE_PAGE, links::reload);
    }

    /// Does something that would take the message and its buttons away, and leaves them on show.
    pub(super) fn keeping_the_message(self, act: impl FnOnce()) {
        let (message, offers) = (self.message.get_untracked(), self.offers.get_untracked());
        act();
        self.message.set(message);
        self.offers.set(offers);
    }

    pub fn clear(self) {
        self.message.set(None);
        self.withdraw_offers();
    }

    fn withdraw_offers(self) {
        self.offers.maybe_update(|offers| !std::mem::take(offers).is_empty());
    }
}
