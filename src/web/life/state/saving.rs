//! Keeps the board and its settings over a reload, and the same in every tab.

use kletka::{
    life::{Action, Game, Revision, Sandbox, Saved},
    stored::Stored,
};
use leptos::prelude::*;

use super::Life;
use crate::{
    browser::{
        clock::tick_while,
        links,
        storage::{self, Cause, Named},
    },
    life::later,
    text::{Text, life as t},
};

/// Browsers give a site about 5 MB, and writing that much would stall the page.
const MAX_STORED_BYTES: usize = 1_000_000;
const EDIT_DELAY_MS: u32 = 300;
const RUN_DELAY_MS: u32 = 5000;

impl Named for Saved {
    const NAME: Text = t::STORED_BOARD;
}

pub fn restore() -> Saved {
    later::arrived()
        .filter(|_| links::fixed_seed().is_none())
        .and_then(|later| (later.load_board)())
        .unwrap_or_default()
}

/// Writes only what has changed in this tab, a little later or when the page is left.
pub fn keep_saved(life: Life) {
    if links::fixed_seed().is_some() {
        return;
    }
    let keeper = Keeper { life, given: RwSignal::new(Given::of(&life.game.read_untracked())) };
    let delay = move || if life.game().is_running() { RUN_DELAY_MS } else { EDIT_DELAY_MS };
    let write_in_view = move || {
        // A run that is out of sight must not keep changing the board in the tab that the player is using.
        if !(life.game().is_running() && document().hidden()) {
            keeper.write();
        }
    };
    // A board that cannot be stored is not worth fetching from the worker.
    let write_the_latest = move || {
        if life.status.is_too_large_to_store() { write_in_view() } else { life.when_whole(write_in_view) }
    };
    tick_while(move || (keeper.is_ahead() || life.game().glimpse().is_some()).then(delay), write_the_latest);
    let follow = move |cause| life.when_whole(move || keeper.follow(cause));
    storage::watch::<Saved>(
        move || keeper.write(),
        move |cause| {
            // What is stored can be read only once the later download has come.
            if later::arrived().is_some() {
                follow(cause);
            } else if later::is_needed_at_once() {
                life.tasks.spawn(async move {
                    life.fetch_later().await;
                    follow(cause);
                });
            }
        },
    );
}

/// The game as storage last had it from this page, or gave it.
struct Given {
    saved: Saved,
    revision: Revision,
}

impl Given {
    fn of(game: &Game) -> Self {
        Self { saved: game.saved(), revision: game.saved_revision() }
    }

    fn has_the_choices_of(&self, other: &Self) -> bool {
        self.saved.settings == other.saved.settings && self.saved.caption == other.saved.caption
    }
}

#[derive(Clone, Copy)]
struct Keeper {
    life: Life,
    given: RwSignal<Given>,
}

impl Keeper {
    fn is_ahead(self) -> bool {
        let (now, given) = (Given::of(&self.life.game()), self.given.read());
        now.revision != given.revision || !now.has_the_choices_of(&given)
    }

    /// Generations that are still being made are no edit, and are not worth a question.
    fn has_only_run(self) -> bool {
        let (now, given) = (Given::of(&self.life.game()), self.given.read());
        self.life.game().is_running()
            && now.revision.edition == given.revision.edition
            && now.has_the_choices_of(&given)
    }

    fn write(self) {
        if !self.is_ahead() {
            return;
        }
        let given = Given::of(&self.life.game());
        let storable = given.saved.clone().within(MAX_STORED_BYTES);
        self.life.status.set_too_large_to_store(storable.is_none());
        if let Some(saved) = storable {
            storage::save_envelope::<Saved>(&saved.write());
        }
        self.given.set(given);
    }

    fn follow(self, cause: Cause) {
        let life = self.life;
        if !self.has_only_run() {
            self.write();
        }
        let awaits_a_jump =
            !life.game().is_running() && life.game().sandbox().and_then(Sandbox::jump).is_some();
        if cause == Cause::AnotherTab && (awaits_a_jump || life.status.is_too_large_to_store()) {
            return;
        }
        let Some(saved) = later::arrived().and_then(|later| (later.follow_board)()) else { return };
        life.game.write().set_settings(saved.settings);
        self.given.write().saved.settings = saved.settings;
        let known = self.given.read().saved.clone();
        if cause == Cause::Choice || !saved.board.is_same_as(&known.board) || saved.caption != known.caption {
            let is_another_world =
                cause == Cause::Choice || saved.board.edges != life.game().saved().board.edges;
            life.act(Action::Follow(Box::new(saved)));
            if is_another_world && !life.game().is_away() {
                life.viewport.fit();
            }
            life.status.set_too_large_to_store(false);
            self.given.set(Given::of(&life.game()));
            if cause == Cause::AnotherTab && !life.game().is_away() {
                life.status.say(t::FOLLOWED);
            }
        }
    }
}
