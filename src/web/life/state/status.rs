//! What the page has to say to the player.

use kletka::life::Action;
use leptos::prelude::*;

use crate::{
    browser::sound,
    text::{Phrase, Text},
};

/// A step that a message proposes.
#[derive(Debug, Clone)]
pub struct Offer {
    pub label: Text,
    pub action: Action,
}

#[derive(Clone, Copy)]
pub struct Status {
    message: RwSignal<Option<Phrase>>,
    offer: RwSignal<Option<Offer>>,
    too_large_to_store: RwSignal<bool>,
}

impl Status {
    pub(super) fn new() -> Self {
        Self {
            message: RwSignal::new(None),
            offer: RwSignal::new(None),
            too_large_to_store: RwSignal::new(false),
        }
    }

    pub fn message(self) -> Option<Phrase> {
        self.message.get()
    }

    pub fn offer(self) -> Option<Offer> {
        self.offer.get()
    }

    /// Whether the board was too large when storing it was last tried.
    pub fn is_too_large_to_store(self) -> bool {
        self.too_large_to_store.get()
    }

    pub fn say(self, message: impl Into<Phrase>) {
        self.message.set(Some(message.into()));
        self.offer.set(None);
    }

    pub fn complain(self, message: impl Into<Phrase>) {
        sound::play(sound::REFUSAL);
        self.say(message);
    }

    /// Adds a button to the message that is on show, until the next message.
    pub fn propose(self, label: Text, action: Action) {
        self.offer.set(Some(Offer { label, action }));
    }

    pub fn clear(self) {
        self.message.set(None);
        self.offer.set(None);
    }

    pub(super) fn set_too_large_to_store(self, too_large: bool) {
        self.too_large_to_store.set(too_large);
    }
}
