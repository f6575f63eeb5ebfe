//! The one save slot.

use kletka::{
    necro::{Action, Game},
    stored::{Saving, Stored},
};
use leptos::prelude::*;

use super::Necro;
use crate::{
    browser::storage::{self, Named},
    necro::{later, words},
    text::{Text, necro as t},
};

impl Named for Game {
    const NAME: Text = t::STORED_GAME;

    fn summary(&self) -> Option<String> {
        Some(words::progress(self))
    }
}

impl Necro {
    pub fn why_not_save(self) -> Option<Text> {
        self.session().game_to_save().is_none().then_some(t::NOTHING_TO_SAVE)
    }

    pub fn why_not_load(self) -> Option<Text> {
        self.saved.read().is_none().then_some(t::NO_SAVE)
    }

    /// Whether leaving or restarting would throw away play that is not saved.
    pub fn has_unsaved_play(self) -> bool {
        self.session().has_play_beyond(self.saved.read().as_ref())
    }

    pub fn save(self) {
        let session = self.session.read_value();
        let Some(game) = session.game_to_save() else { return self.say(t::NOTHING_TO_SAVE) };
        storage::remind::<Game>();
        self.saved.set(Some(game.clone()));
        let saving = storage::save_envelope::<Game>(&game.write());
        self.say(if saving == Saving::Failed { t::NOT_SAVED } else { t::SAVED });
    }

    /// A save that cannot be read leaves the present game alone.
    pub fn load(self) {
        storage::remind::<Game>();
        // Until the readers have come, the only save is one that this page has made.
        let loaded = later::arrived().map_or_else(|| self.saved.get_untracked(), |later| (later.read_save)());
        self.saved.set(loaded.clone());
        let Some(game) = loaded else { return self.say(t::NO_SAVE) };
        self.act(Action::Load(Box::new(game)));
        self.say(t::LOADED);
    }

    fn say(self, text: Text) {
        self.flashes.say(text.into(), self.session.read_value().world().map_or(0, |world| world.frame));
    }
}
