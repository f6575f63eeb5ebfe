//! Keeps the board and its settings over a reload, and the same in every tab. [`Saver`] decides when.

use std::cell::Cell;

use kletka::{
    life::{Action, Saved},
    stored::archive::{BOARD_KEY, Found, Saver},
};
use leptos::{ev, prelude::*};
use leptos_use::use_event_listener;

use super::Life;
use crate::{
    browser::{
        clock::tick_while,
        links,
        storage::{self, Cause, database},
    },
    text::life as t,
};

thread_local! {
    /// The board that was read for the page that is about to open.
    static RESTORED: Cell<Option<Saved>> = const { Cell::new(None) };
}

/// Reads the stored board, so that the page opens with it.
pub async fn restore() {
    if links::fixed_seed().is_none() {
        RESTORED.set(database::run(async |archive| archive.load().await).await);
    }
}

pub fn take_restored() -> Saved {
    RESTORED.take().unwrap_or_default()
}

/// Writes only what has changed in this tab, a little later or when the page is left.
pub fn keep_saved(life: Life) {
    if links::fixed_seed().is_some() {
        return;
    }
    let saver = RwSignal::new(Saver::new(&life.game.read_untracked()));
    let keeper = Keeper { life, saver };
    let is_hidden = RwSignal::new(document().hidden());
    _ = use_event_listener(window(), ev::visibilitychange, move |_| is_hidden.set(document().hidden()));
    let delay =
        move || saver.read().delay_ms(&life.game(), database::archive().board_bytes(), is_hidden.get());
    tick_while(delay, move || life.when_whole(move || keeper.write()));
    storage::watch_key(
        BOARD_KEY,
        Box::new(move || keeper.write()),
        Box::new(move |cause| keeper.follow(cause)),
    );
    Effect::new(move || storage::set_on_show(BOARD_KEY, !life.is_away()));
}

#[derive(Clone, Copy)]
struct Keeper {
    life: Life,
    saver: RwSignal<Saver>,
}

impl Keeper {
    fn write(self) {
        if let Some(handover) = self.saver.write().hand_over(&self.life.game.read_untracked()) {
            database::archive().hand_over(handover);
            drop(database::write());
        }
    }

    fn follow(self, cause: Cause) {
        let life = self.life;
        if !self.saver.read().has_only_run(&life.game()) {
            self.write();
        }
        let found = database::run(async |archive| archive.look().await);
        life.tasks.spawn(async move {
            let found = found.await;
            life.shelving.refresh();
            if let Some(found) = found {
                life.when_whole(move || untrack(|| self.show(found, cause)));
            }
        });
    }

    fn show(self, found: Found, cause: Cause) {
        let life = self.life;
        let changes_only_settings = found.changes_only_settings();
        let may_follow = self.saver.read().may_follow(&life.game(), cause);
        let Some(saved) = may_follow.then(|| database::archive().accept(found)).flatten() else { return };
        storage::set_on_show(BOARD_KEY, !life.is_away());
        self.saver.write().follow_settings(&mut life.game.write(), &saved);
        if cause == Cause::AnotherTab && (changes_only_settings || self.saver.read().knows(&saved)) {
            return;
        }
        let is_another_world = cause == Cause::Choice || saved.board.edges != life.game().saved().board.edges;
        life.act(Action::Follow(Box::new(saved)));
        self.saver.set(Saver::new(&life.game()));
        if is_another_world && !life.is_away() {
            life.viewport.fit();
        }
        if cause == Cause::AnotherTab && !life.is_away() {
            life.status.say(t::FOLLOWED);
        }
    }
}
