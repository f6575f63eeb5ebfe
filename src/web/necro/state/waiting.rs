//! Keeps an unfinished game for a player who has left the page.

use kletka::necro::{Action, Waiting};
use leptos::prelude::*;

use super::{Necro, Screen};
use crate::{
    browser::storage::{self, Cause, Named},
    necro::words,
    text::{Say, Text, necro as t},
};

impl Named for Waiting {
    const NAME: Text = t::STORED_WAITING;

    fn summary(&self) -> Option<String> {
        Some(self.0.as_deref().map_or_else(|| t::NO_GAME_WAITS.get(), words::progress))
    }
}

impl Necro {
    /// A page that is opening shows the pause screen of the game that was left, if there is one.
    pub(super) fn watch_waiting(self) {
        if let Some(waiting @ Waiting(Some(_))) = storage::load() {
            self.restore(waiting);
        }
        let keep = move || {
            self.enter_game();
            self.keep_waiting();
        };
        storage::watch::<Waiting>(keep, move |cause| self.follow_waiting(cause));
    }

    pub(super) fn keep_waiting(self) {
        let waiting = self.session.read_value().waiting();
        if self.remembers && waiting != *self.waiting.read_value() {
            storage::save(&waiting);
            self.waiting.set_value(waiting);
        }
    }

    /// Only a paused game follows another tab. The menu, a fight and a result stay as the player has them.
    fn follow_waiting(self, cause: Cause) {
        if (cause == Cause::Choice || self.screen() == Screen::Paused)
            && let Some(waiting) = storage::follow()
        {
            self.restore(waiting);
        }
    }

    fn restore(self, waiting: Waiting) {
        self.waiting.set_value(waiting.clone());
        self.act(Action::Restore(waiting));
    }
}
