//! The player's choices, prizes and results.

use std::ops::Deref;

use kletka::{
    daily::Day,
    necro::{Action, Profile, Records, ruleset::Prize},
};
use leptos::prelude::*;

use super::{Necro, Screen};
use crate::{
    browser::{
        sound,
        storage::{self, Named},
    },
    necro::words,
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
        Some(t::RECORDS_KEPT.with(&[&self.all().count()]).get())
    }
}

impl Necro {
    pub fn profile(self) -> impl Deref<Target = Profile> {
        self.profile.read()
    }

    /// The best times of the games that are ranked by time.
    pub fn records(self) -> impl Deref<Target = Records> {
        self.records.read()
    }

    pub fn change_profile(self, change: impl Fn(&mut Profile)) {
        self.change(self.profile, change);
    }

    pub fn start_daily(self, day: Day) {
        self.act(Action::StartDaily(day));
        self.change(self.profile, |profile| profile.streak.play(day));
    }

    /// Reads the profile and the best times, and follows other tabs' changes to them.
    pub(super) fn watch_results(self) {
        self.profile.set(storage::load().unwrap_or_default());
        storage::keep_up(move |profile| self.profile.set(profile));
        // What a player did before there were feats may have earned some.
        self.change(self.profile, Profile::give_prizes);
        self.records.set(storage::load().unwrap_or_default());
        storage::keep_up(move |records| self.records.set(records));
    }

    /// Notes what the present game has earned so far, and its result if it is over.
    pub(super) fn enter_game(self) {
        let deeds = self.session.write_value().take_deeds();
        let session = self.session.read_value();
        let Some(game) = session.game() else { return };
        self.change(self.profile, |profile| profile.enter(game, &deeds));
        self.change(self.records, |records| records.enter(game));
    }

    /// Tells of the feats that the fight has just completed. The profile is written only if there are any.
    pub(super) fn announce_feats(self) {
        let mut profile = self.profile.get_untracked();
        let had = profile.earned().len();
        let session = self.session.read_value();
        session.game().into_iter().for_each(|game| profile.enter(game, session.deeds()));
        drop(session);
        let new: &[Prize] = &profile.earned()[had..];
        if let Some(news) = words::feats_done(new) {
            self.enter_game();
            self.flashes.proclaim(news);
            sound::play(sound::VICTORY);
        }
    }

    /// The start screen and the end screen announce new prizes, until the player goes on from there.
    pub(super) fn note_announced(self, action: &Action) {
        let is_announcing = matches!(self.screen.get_untracked(), Screen::Menu | Screen::Ended(_));
        if is_announcing && action.is_moving_on() {
            let announced = self.profile.read_untracked().unannounced().to_vec();
            self.change(self.profile, |profile| profile.note_announced(&announced));
        }
    }

    /// A change is made to what is stored, so that two tabs' changes add up. An empty change is not written.
    fn change<T>(self, value: RwSignal<T>, change: impl Fn(&mut T))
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
