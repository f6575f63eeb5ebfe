//! The one save slot, and the earlier games that saves and loads have displaced.

use std::ops::Deref;

use kletka::{
    necro::{Action, Challenge, DisplacedBy, EarlierGame, EarlierGames, Game, Setup, Waiting},
    stored::Saving,
};
use leptos::prelude::*;

use super::Necro;
use crate::{
    browser::{
        clock,
        storage::{self, Named},
    },
    necro::words,
    text::{Say, Text, necro as t},
};

impl Named for Game {
    const NAME: Text = t::STORED_GAME;

    fn summary(&self) -> Option<String> {
        Some(words::progress(self))
    }
}

impl Named for EarlierGames {
    const NAME: Text = t::STORED_EARLIER;

    fn summary(&self) -> Option<String> {
        let newest = self.all().last().map(|earlier| words::progress(&earlier.game));
        Some(newest.map_or(t::NO_EARLIER_GAMES.get(), |newest| {
            t::EARLIER_KEPT.with(&[&self.all().len(), &newest]).get()
        }))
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

    pub fn earlier(self) -> impl Deref<Target = EarlierGames> {
        self.earlier.read()
    }

    pub fn has_earlier_games(self) -> bool {
        !self.earlier().all().is_empty()
    }

    /// The game that an undo of the last load, or of the last save, would bring back.
    pub fn to_undo(self, displaced_by: DisplacedBy) -> Option<EarlierGame> {
        self.earlier().to_undo(displaced_by, self.session().game()?.setup()).cloned()
    }

    /// A save that holds play of its own is not replaced unless it can be kept among the earlier games. Where
    /// storage is blocked, the tab holds both.
    pub fn save(self) {
        let session = self.session.read_value();
        let Some(game) = session.game_to_save() else { return self.say(t::NOTHING_TO_SAVE) };
        let Some(replaced) = self.saved.get_untracked() else { return self.write_save(game, t::SAVED) };
        let before = self.latest_earlier();
        let keeping = self.change_earlier(|earlier| earlier.keep(&replaced, DisplacedBy::Save, game));
        if replaced.frames_beyond(game) == 0 {
            self.write_save(game, t::SAVED);
        } else if keeping == Saving::Failed && !storage::is_blocked() {
            storage::remind::<EarlierGames>();
            self.change_earlier(|earlier| *earlier = before);
            self.say(t::NOT_SAVED_OVER);
        } else {
            self.write_save(game, t::SAVED_OVER);
        }
    }

    /// A save that cannot be read leaves the present game alone.
    pub fn load(self) {
        storage::remind::<Game>();
        let loaded = storage::load::<Game>();
        self.saved.set(loaded.clone());
        let Some(game) = loaded else { return self.say(t::NO_SAVE) };
        if let Some(playing) = self.session.read_value().game() {
            self.change_earlier(|earlier| earlier.keep(playing, DisplacedBy::Load, &game));
        }
        self.act(Action::Load(Box::new(game)));
        self.say(t::LOADED);
    }

    /// Begins a friend's game. The game that it displaces is kept, and today's run counts as an attempt.
    pub fn take_up(self, challenge: Challenge) {
        if let Some(playing) = self.session.read_value().waiting().0 {
            self.change_earlier(|earlier| earlier.keep(&playing, DisplacedBy::Load, &challenge.game()));
        }
        self.act(Action::TakeUp(challenge));
        let today = clock::today();
        if challenge.setup == Setup::daily(today) {
            self.change_profile(|profile| profile.streak.play(today));
        }
    }

    /// Shows an earlier game, paused.
    pub fn go_back_to(self, chosen: EarlierGame) {
        self.change_earlier(|earlier| {
            earlier.go_back_to(
                &chosen,
                self.session.read_value().game(),
                self.saved.read_untracked().as_ref(),
            );
        });
        // Only a replaced save can be played from again and again, and so counts as a load.
        let game = Box::new(chosen.game);
        self.act(match chosen.displaced_by {
            DisplacedBy::Save => Action::Load(game),
            DisplacedBy::Load | DisplacedBy::Undo => Action::Restore(Waiting(Some(game))),
        });
    }

    /// Puts a replaced save back into the slot. The save stays among the earlier games until it is written.
    pub fn undo_save(self, restored: EarlierGame) {
        let undone = self.saved.get_untracked();
        if self.try_write_save(&restored.game) {
            self.change_earlier(|earlier| earlier.undo_save(&restored, undone.as_ref()));
            self.say(t::SAVE_IS_BACK.with(&[&words::time(restored.game.world().time())]));
        } else if let Some(undone) = undone {
            self.change_earlier(|earlier| earlier.keep(&undone, DisplacedBy::Undo, &restored.game));
        }
    }

    /// Reads the save and the earlier games, and follows other tabs' changes to them.
    pub(super) fn watch_saves(self) {
        self.saved.set(storage::load());
        storage::keep_up(move |game| self.saved.set(Some(game)));
        self.earlier.set(storage::load().unwrap_or_default());
        storage::keep_up(move |earlier| self.earlier.set(earlier));
    }

    fn write_save(self, game: &Game, success: Text) {
        if self.try_write_save(game) {
            self.say(success);
        }
    }

    /// Tells the player if the write fails. The tab then holds the save, and tries again later.
    fn try_write_save(self, game: &Game) -> bool {
        storage::remind::<Game>();
        self.saved.set(Some(game.clone()));
        let is_written = storage::save(game) != Saving::Failed;
        if !is_written {
            self.say(t::NOT_SAVED);
        }
        is_written
    }

    fn latest_earlier(self) -> EarlierGames {
        if let Some(stored) = storage::follow() {
            self.earlier.set(stored);
        }
        self.earlier.get_untracked()
    }

    /// The change is made to what is stored, so that two tabs' changes add up.
    fn change_earlier(self, change: impl FnOnce(&mut EarlierGames)) -> Saving {
        let mut earlier = self.latest_earlier();
        change(&mut earlier);
        if earlier == *self.earlier.read_untracked() {
            return Saving::AlreadyThere;
        }
        let saving = storage::save(&earlier);
        self.earlier.set(earlier);
        saving
    }
}
