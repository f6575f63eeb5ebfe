//! Keeps the board and its settings over a reload.

use kletka::life::{Game, Saved};
use leptos::{ev, prelude::*};

use super::Status;
use crate::{
    browser::{
        clock::tick_while,
        keys::on_window,
        links,
        storage::{self, Named},
    },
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
    links::fixed_seed().is_none().then(storage::load).flatten().unwrap_or_default()
}

/// Writes only what has changed in this tab, a little later or when the page is left.
pub fn keep_saved(game: ReadSignal<Game>, status: Status) {
    if links::fixed_seed().is_some() {
        return;
    }
    let written = RwSignal::new(game.read_untracked().saved());
    let is_stale = move || {
        let game = game.read();
        let written = written.read();
        !game.board().is_shared_with(&written.board) || game.settings() != written.settings
    };
    let write = move || {
        if untrack(is_stale) {
            let saved = game.read_untracked().saved();
            let too_large = saved.board.cells.pack().len() > MAX_STORED_BYTES;
            status.set_too_large_to_store(too_large);
            if !too_large {
                storage::save(&saved);
            }
            written.set(saved);
        }
    };
    let delay = move || if game.read().is_running() { RUN_DELAY_MS } else { EDIT_DELAY_MS };
    tick_while(move || is_stale().then(delay), write);
    on_window(ev::pagehide, move |_| write());
    on_window(ev::blur, move |_| write());
    on_cleanup(write);
}
