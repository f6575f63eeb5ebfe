//! The player's choices, earned necromancers and best results.

use std::ops::Deref;

use kletka::necro::{Game, Hero, Profile, Records};
use leptos::prelude::*;

use super::Necro;
use crate::{
    browser::storage::{self, Named},
    necro::later,
    text::{Say, Text, necro as t},
};

impl Named for Profile {
    const NAME: Text = t::STORED_PROFILE;

    fn summary(&self) -> Option<String> {
        Some(t::RECORDS_KEPT.with(&[&self.results().len()]).get())
    }
}

impl Named for Records {
    const NAME: Text = t::STORED_RECORDS;

    fn summary(&self) -> Option<String> {
        Some(t::RECORDS_KEPT.with(&[&self.count()]).get())
    }
}

impl Necro {
    pub fn profile(self) -> impl Deref<Target = Profile> {
        self.profile.read()
    }

    /// Release 1's best times.
    pub fn records(self) -> impl Deref<Target = Records> {
        self.records.read()
    }

    pub fn earned(self) -> Option<Hero> {
        self.earned.get()
    }

    pub fn change_profile(self, change: &dyn Fn(&mut Profile)) {
        self.change(self.profile, change);
    }

    pub(super) fn restore_profile(self) {
        self.profile.set(storage::load().unwrap_or_default());
        storage::keep_up(move |profile| self.profile.set(profile));
    }

    pub(super) fn watch_records(self) {
        self.records.set(storage::load().unwrap_or_default());
        storage::keep_up(move |records| self.records.set(records));
    }

    pub fn enter_record(self, game: &Game) {
        self.change(self.records, &|records| records.enter(game));
    }

    /// Notes what the present game has earned so far, and its result if it is over.
    pub(super) fn enter_game(self) {
        let session = self.session.read_value();
        let Some(game) = session.game() else { return };
        let before = self.profile.get_untracked();
        self.change(self.profile, &|profile| profile.enter(game));
        if let Some(later) = later::arrived() {
            (later.enter_record)(self, game);
        }
        let is_new = |&hero: &Hero| self.profile.read_untracked().has(hero) && !before.has(hero);
        if let Some(hero) = Hero::ALL.into_iter().rfind(is_new) {
            self.earned.set(Some(hero));
        }
    }

    /// A change is made to what is stored, so that those of two tabs add up. One that changes nothing is not written.
    fn change<T>(self, value: RwSignal<T>, change: &dyn Fn(&mut T))
    where
        T: Named + Clone + Default + PartialEq + Send + Sync + 'static,
    {
        let mut changed = value.get_untracked();
        change(&mut changed);
        if changed != *value.read_untracked() {
            value.set(if self.remembers { storage::amend(change) } else { changed });
        }
    }
}
