//! What a first visit does not need for its first move. It is a download of its own.

use std::cell::Cell;

use kletka::{
    necro::{EarlierGames, Game},
    stored::Stored,
};
use leptos::{
    prelude::*,
    wasm_split::{SplitLoaderError, wasm_split},
};

use super::{
    screens::{self, Piece},
    state::Necro,
};
use crate::browser::storage;

/// The only ways into that download. Whatever else the page calls comes with the page.
#[derive(Clone, Copy)]
pub struct Later {
    pub show: fn(Necro, Piece) -> AnyView,
    pub watch_storage: fn(Necro, bool),
    pub enter_record: fn(Necro, &Game),
    pub read_save: fn() -> Option<Game>,
    pub follow_earlier: fn() -> Option<EarlierGames>,
}

thread_local! {
    static ARRIVED: Cell<Option<Later>> = const { Cell::new(None) };
}

pub fn arrived() -> Option<Later> {
    ARRIVED.get()
}

/// Whether there may be something stored, which the page should read as it opens.
pub fn is_needed_at_once() -> bool {
    storage::may_hold(Game::KEY)
}

// The attribute makes it `async`.
#[wasm_split(necro_later, wasm_split_path = leptos::wasm_split, fallible)]
pub fn download() -> Result<(), SplitLoaderError> {
    // This tells the build that the page is always there first. Without it, the page's code would be cut in two, by
    // whether this download uses it too, and so would the code that the page shares with each other game.
    std::hint::black_box(super::page as fn() -> AnyView);
    ARRIVED.set(Some(Later {
        show: screens::show,
        watch_storage: Necro::watch_storage,
        enter_record: Necro::enter_record,
        read_save: storage::load,
        follow_earlier: storage::follow,
    }));
    Ok(())
}
