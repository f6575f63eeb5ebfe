//! The one save slot.

use kletka::necro::Run;
use leptos::prelude::*;

use super::{Necro, Play};
use crate::{
    browser::storage::{self, Named},
    text::{Text, necro as t},
};

impl Named for Run {
    const NAME: Text = t::STORED_GAME;
}

impl Necro {
    pub fn why_not_save(self) -> Option<Text> {
        self.play
            .read()
            .as_ref()
            .is_none_or(|play| play.run.world().ending().is_some())
            .then_some(t::NOTHING_TO_SAVE)
    }

    pub fn why_not_load(self) -> Option<Text> {
        (!self.has_save.get()).then_some(t::NO_SAVE)
    }

    pub fn save(self) {
        if let Some(reason) = untrack(|| self.why_not_save()) {
            return self.say(reason);
        }
        storage::remind::<Run>();
        let saved = self.play.read_untracked().as_ref().is_some_and(|play| storage::save(&play.run));
        *self.has_save.write() |= saved;
        self.say(if saved { t::SAVED } else { t::NOT_SAVED });
    }

    /// A save that cannot be read leaves the present game alone.
    pub fn load(self) {
        storage::remind::<Run>();
        let loaded = storage::load::<Run>();
        self.has_save.set(loaded.is_some());
        let Some(run) = loaded else { return self.say(t::NO_SAVE) };
        // A second load in a row must not lose the game that the first replaced.
        let replaced = self.before_load.get_untracked().filter(|_| self.paused.get_untracked());
        let replaced = replaced.or_else(|| self.play.get_untracked().map(|play| play.run));
        self.show(Some(Play { run, replay: None }), true);
        self.before_load.set(replaced);
        self.say(t::LOADED);
    }

    pub fn undo_load(self) {
        self.show(self.before_load.get_untracked().map(|run| Play { run, replay: None }), true);
    }
}
