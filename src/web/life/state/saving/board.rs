//! Keeps the board and its settings over a reload, and the same in every tab. [`Saver`] decides when.

use std::cell::Cell;

use kletka::{
    life::{Action, Saved},
    stored::archive::{BOARD_KEY, Found, Saver},
};
use leptos::{ev, prelude::*};
use leptos_use::use_event_listener;

use crate::{
    browser::{
        clock::tick_while,
        storage::{self, Cause, database},
        task::Tasks,
    },
    life::state::{
        my_patterns::MyPatterns,
        session::{CurrentGame, Session},
        status::Status,
        viewport::Viewport,
    },
    text::life as t,
};

thread_local! {
    /// The board that was read for the page that is about to open.
    static RESTORED: Cell<Option<Saved>> = const { Cell::new(None) };
}

pub async fn read_board() {
    RESTORED.set(database::run(async |archive| archive.load().await).await);
}

pub fn take_board() -> Option<Saved> {
    RESTORED.take()
}

/// Writes only what has changed in this tab, a little later or when the page is left.
pub fn keep_board(
    session: Session,
    status: Status,
    viewport: Viewport,
    patterns: MyPatterns,
    is_in_view: Signal<bool>,
) {
    let saver = RwSignal::new(untrack(|| Saver::new(&session.game())));
    let keeper = BoardKeeper { session, status, viewport, patterns, saver, tasks: Tasks::new() };
    let is_hidden = RwSignal::new(document().hidden());
    _ = use_event_listener(window(), ev::visibilitychange, move |_| is_hidden.set(document().hidden()));
    let delay =
        move || saver.read().delay_ms(&session.game(), database::archive().board_bytes(), is_hidden.get());
    tick_while(delay, move || session.with_cells(move |_| keeper.write()));
    storage::watch_key(BOARD_KEY, move || keeper.write(), move |cause| keeper.follow(cause));
    Effect::new(move || storage::set_on_show(BOARD_KEY, is_in_view.get() && !session.is_away()));
}

#[derive(Clone, Copy)]
struct BoardKeeper {
    session: Session,
    status: Status,
    viewport: Viewport,
    patterns: MyPatterns,
    tasks: Tasks,
    saver: RwSignal<Saver>,
}

impl BoardKeeper {
    /// A page that is being left cannot wait for the worker, and so stores the last generation that it has whole.
    fn write(self) {
        if let Some(handover) = self.saver.write().hand_over(&self.session.game()) {
            database::archive().hand_over(handover);
            drop(database::write());
        }
    }

    fn follow(self, cause: Cause) {
        let session = self.session;
        if !self.saver.read().has_only_run(&session.game()) {
            self.write();
        }
        let found = database::run(async |archive| archive.look().await);
        self.tasks.spawn(async move {
            let found = found.await;
            self.patterns.refresh();
            if let Some(found) = found {
                session.with_cells(move |current| self.show(current, found, cause));
            }
        });
    }

    fn show(self, current: &CurrentGame, found: Found, cause: Cause) {
        let session = self.session;
        let changes_only_settings = found.changes_only_settings();
        let may_follow = self.saver.read().may_follow(&session.game(), cause);
        let Some(saved) = may_follow.then(|| database::accept(found)).flatten() else { return };
        session.adjust(|game| self.saver.write().follow_settings(game, &saved));
        if cause == Cause::AnotherTab && (changes_only_settings || self.saver.read().knows(&saved)) {
            return;
        }
        let is_another_world =
            cause == Cause::Choice || saved.board.edges != current.game().saved().board.edges;
        session.act(Action::Follow(Box::new(saved)));
        self.saver.set(Saver::new(&session.game()));
        if is_another_world && !session.is_away() {
            self.viewport.fit();
        }
        if cause == Cause::AnotherTab && !session.is_away() {
            self.status.say(t::FOLLOWED);
        }
    }
}
