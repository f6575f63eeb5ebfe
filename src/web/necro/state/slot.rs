//! The one save slot.

use kletka::necro::{Action, Run};
use leptos::prelude::*;

use super::Necro;
use crate::{
    browser::storage::{self, Named},
    text::{Text, necro as t},
};

impl Named for Run {
    const NAME: Text = t::STORED_GAME;
}

impl Necro {
    pub fn why_not_save(self) -> Option<Text> {
        self.session.read().run_to_save().is_none().then_some(t::NOTHING_TO_SAVE)
    }

    pub fn why_not_load(self) -> Option<Text> {
        (!self.has_save.get()).then_some(t::NO_SAVE)
    }

    pub fn save(self) {
        let session = self.session.read_untracked();
        let Some(run) = session.run_to_save() else { return self.say(t::NOTHING_TO_SAVE) };
        storage::remind::<Run>();
        if storage::save(run) {
            self.has_save.set(true);
            self.say(t::SAVED);
        } else {
            self.say(t::NOT_SAVED);
        }
    }

    /// A save that cannot be read leaves the present game alone.
    pub fn load(self) {
        storage::remind::<Run>();
        let loaded = storage::load::<Run>();
        self.has_save.set(loaded.is_some());
        let Some(run) = loaded else { return self.say(t::NO_SAVE) };
        self.act(Action::Load(Box::new(run)));
        self.say(t::LOADED);
    }

    fn say(self, text: Text) {
        self.flashes.say(text, self.session.read_untracked().world().map_or(0, |world| world.frame));
    }
}
