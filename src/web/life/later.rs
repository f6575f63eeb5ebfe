//! What a first visit does not need for its first move. It is a download of its own.

use std::cell::Cell;

use kletka::life::{Board, engine::Successor};
use leptos::{
    prelude::*,
    wasm_split::{SplitLoaderError, wasm_split},
};

use super::{
    board::{self, LaterLayers},
    state::Life,
    workbench,
};

/// The only ways into that download. Whatever else the page calls comes with the page.
#[derive(Clone, Copy)]
pub struct Later {
    pub workbench: fn(Life) -> AnyView,
    pub pen: fn(Life) -> AnyView,
    pub rules: fn() -> AnyView,
    pub restore_battle: fn(Life),
    pub under_the_cells: LaterLayers,
    pub over_the_cells: LaterLayers,
    successor: Successor,
}

thread_local! {
    static ARRIVED: Cell<Option<Later>> = const { Cell::new(None) };
}

pub fn arrived() -> Option<Later> {
    ARRIVED.get()
}

/// Every other rule than Life comes by way of this download, and so does the code that runs it.
pub fn successor(board: &Board) -> Option<Board> {
    arrived().map_or(Board::successor_in_life as Successor, |later| later.successor)(board)
}

// The attribute makes it `async`.
#[wasm_split(life_later, wasm_split_path = leptos::wasm_split, fallible)]
pub fn download() -> Result<(), SplitLoaderError> {
    // This tells the build that the page is always there first, so that the page's own code stays in one piece.
    std::hint::black_box(super::page as fn() -> AnyView);
    ARRIVED.set(Some(Later {
        workbench: workbench::show,
        pen: workbench::pen,
        rules: workbench::rules,
        restore_battle: Life::restore_battle,
        under_the_cells: board::under_the_cells,
        over_the_cells: board::over_the_cells,
        successor: Board::successor,
    }));
    Ok(())
}
